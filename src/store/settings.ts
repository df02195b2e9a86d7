import { asSettings, remembered } from '../core/settings.ts';
import { gameWords } from '../text/options.ts';
import { LANGUAGES, TEXTS } from '../text/text.ts';
import { remember } from './disk.ts';
import { changeKey, choiceClicks, chooseKey, type Field, optionField } from './field.ts';
import type { At, Screen } from './state.ts';

const SWITCHES = ['color', 'animation', 'mouse', 'ascii', 'screenReader'] as const;

const COACHING = [false, 'tutor', true] as const;

export interface SettingsCursor {
  readonly cursor: number;
}

export function settingsFields({ store, text }: At<SettingsCursor>): Field[] {
  const { settings, tables } = store.getState();
  const words = text.common.settings;
  const language: Field = {
    label: words.lang[0],
    about: words.lang[1],
    choices: LANGUAGES.map((lang) => TEXTS[lang].common.language),
    chosen: LANGUAGES.indexOf(settings.lang),
    choose: (index) => remember(store, { lang: LANGUAGES[index] }),
  };
  const coaching = COACHING.indexOf(settings.coach);
  const coach: Field = {
    label: words.coach[0],
    about: [words.coach, words.tutor, words.hints][coaching][1],
    choices: [words.off, words.tutor[0], words.hints[0]],
    chosen: coaching,
    choose: (index) => remember(store, { coach: COACHING[index] }),
  };
  const switches = SWITCHES.map(
    (name): Field => ({
      label: words[name][0],
      about: words[name][1],
      choices: [words.on, words.off],
      chosen: Number(!settings[name]),
      choose: (index) => remember(store, { [name]: index === 0 }),
    }),
  );
  const looks = tables.flatMap(({ game }) => {
    const table = (!game.pad && game.looks) || {};
    const chosen = remembered(settings, table);
    return Object.entries(table).map(([name, { choices }]) =>
      optionField(gameWords(text, game).options[name], choices, chosen[name], (value) =>
        remember(store, asSettings(table, { [name]: value })),
      ),
    );
  });
  return [language, coach, ...switches, ...looks];
}

export const SETTINGS: Screen<SettingsCursor> = {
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
