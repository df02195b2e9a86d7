import { LANGUAGES } from '../core/language.ts';
import { asSettings, savedOptions } from '../core/settings.ts';
import { gameWords } from '../words/format.ts';
import { TEXTS } from '../words/words.ts';
import { saveSettings } from './disk.ts';
import {
  changeKey,
  choiceClicks,
  chooseKey,
  type OptionField,
  optionField,
} from './option-field.ts';
import type { Screen, ScreenContext } from './state.ts';

const SWITCHES = ['color', 'animation', 'mouse', 'ascii', 'screenReader'] as const;

const COACHING = [false, 'tutor', true] as const;

export interface SettingsState {
  readonly cursor: number;
}

export function settingsFields({ store, text }: ScreenContext<SettingsState>): OptionField[] {
  const { settings, tables } = store.getState();
  const words = text.common.settings;
  const language: OptionField = {
    label: words.lang[0],
    about: words.lang[1],
    choices: LANGUAGES.map((lang) => TEXTS[lang].common.language),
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
  const looks = tables.flatMap(({ game }) => {
    const table = (!game.pad && game.displayOptions) || {};
    const chosen = savedOptions(settings, table);
    return Object.entries(table).map(([name, { choices }]) =>
      optionField(gameWords(text, game).options[name], choices, chosen[name], (value) =>
        saveSettings(store, asSettings(table, { [name]: value })),
      ),
    );
  });
  return [language, coach, ...switches, ...looks];
}

export const SETTINGS: Screen<SettingsState> = {
  name: 'settings',
  keys(at) {
    const { cursor } = at.local;
    const fields = settingsFields(at);
    const moveTo = (row: number): void => at.set({ cursor: row });
    const change = changeKey(at.text, fields[cursor]);
    return [
      chooseKey(at.text, cursor, fields.length, moveTo),
      { ...change, keys: [...change.keys, 'Enter'] },
      ...fields.map((field, row) => choiceClicks(field, row, moveTo)),
    ];
  },
};
