import { LANGUAGES, TEXTS } from '../text/text.ts';
import type { Binding } from './binding.ts';
import { changeKey, chooseKey, type Field, fieldOf, optionClicks } from './field.ts';
import { remember } from './saving.ts';
import { type SettingsScreen, type Store, textOf, update } from './state.ts';

const SWITCHES = ['coach', 'color', 'animation', 'mouse', 'ascii', 'screenReader'] as const;

export function settingsFields(store: Store): Field[] {
  const { settings } = store.getState();
  const words = textOf(store).common.settings;
  return [
    fieldOf(
      words.lang,
      LANGUAGES,
      settings.lang,
      (lang) => TEXTS[lang].common.language,
      (lang) => remember(store, { lang }),
    ),
    ...SWITCHES.map((name) =>
      fieldOf(
        words[name],
        [true, false],
        settings[name],
        (on) => (on ? words.on : words.off),
        (on) => remember(store, { [name]: on }),
      ),
    ),
  ];
}

export function settingsKeys(store: Store, { cursor }: SettingsScreen): Binding[] {
  const fields = settingsFields(store);
  const moveTo = (row: number): void => update<SettingsScreen>(store, { cursor: row });
  const change = changeKey(fields[cursor]);
  return [
    chooseKey(cursor, fields.length, moveTo),
    { ...change, keys: [...change.keys, 'Enter'] },
    ...fields.map((field, row) => optionClicks(field, row, moveTo)),
  ];
}
