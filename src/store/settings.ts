import { LANGUAGES } from '../core/language.ts';
import { asSettings, savedOptions } from '../core/settings.ts';
import { wordsIn } from '../words/words.ts';
import { chooseKey } from './binding.ts';
import { saveSettings } from './disk.ts';
import { changeKey, choiceClicks, type OptionField, optionField } from './option-field.ts';
import type { Screen, ScreenContext } from './state.ts';

const SWITCHES = ['color', 'animation', 'mouse', 'ascii', 'screenReader'] as const;

const COACHING = [false, 'tutor', true] as const;

export interface SettingsState {
  readonly cursor: number;
}

export function settingsFields({ store, text }: ScreenContext<SettingsState>): OptionField[] {
  const { settings, games } = store.getState();
  const words = text.common.settings;
  const language: OptionField = {
    label: words.lang[0],
    about: words.lang[1],
    choices: LANGUAGES.map((lang) => wordsIn(lang).common.language),
    chosen: LANGUAGES.indexOf(settings.lang),
    choose: (index) => saveSettings(store, { lang: LANGUAGES[index] }),
  };
  const coaching = COACHING.indexOf(settings.coach);
  const coach: OptionField = {
    label: words.coach[0],
    about: [words.coach, words.tutor, words.hints][coaching][1],
    choices: [words.off, words.tutor[0], words.hints[0]],
    chosen: coaching,
    choose: (index) => saveSettings(store, { coach: COACHING[index] }),
  };
  const switches = SWITCHES.map(
    (name): OptionField => ({
      label: words[name][0],
      about: words[name][1],
      choices: [words.on, words.off],
      chosen: Number(!settings[name]),
      choose: (index) => saveSettings(store, { [name]: index === 0 }),
    }),
  );
  const displayOptions = games.flatMap((game) => {
    const table = game.displayOptions ?? {};
    const chosen = savedOptions(settings, table);
    return Object.entries(table).map(([name, { choices }]) =>
      optionField(game.words(text).options[name], choices, chosen[name], (value) =>
        saveSettings(store, asSettings(table, { [name]: value })),
      ),
    );
  });
  return [language, coach, ...switches, ...displayOptions];
}

export const SETTINGS: Screen<SettingsState> = {
  name: 'settings',
  keys(context) {
    const { cursor } = context.local;
    const fields = settingsFields(context);
    const moveTo = (row: number): void => context.set({ cursor: row });
    const change = changeKey(context.text, fields[cursor]);
    return [
      chooseKey(context.text, cursor, fields.length, moveTo),
      { ...change, keys: [...change.keys, 'Enter'] },
      ...fields.map((field, row) => choiceClicks(field, row, moveTo)),
    ];
  },
};
