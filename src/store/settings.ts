import type { Game } from '../core/game.ts';
import { LANGUAGES } from '../core/language.ts';
import { asSettings, type OwnSettings, type Settings, savedOptions } from '../core/settings.ts';
import { type Words, wordsIn } from '../words/words.ts';
import { chooseKey } from './binding.ts';
import { saveSettings } from './disk.ts';
import { changeKey, choiceClicks, type OptionField, optionField } from './option-field.ts';
import { type Screen, type ScreenContext, type Store, wordsOf } from './state.ts';

const SWITCHES = ['color', 'animation', 'mouse', 'ascii', 'screenReader'] as const;

export interface SettingsState {
  readonly cursor: number;
}

export function languageField(store: Store): OptionField {
  const [label, about] = wordsOf(store).common.settings.lang;
  return {
    label,
    about,
    choices: LANGUAGES.map((lang) => wordsIn(lang).common.language),
    chosen: LANGUAGES.indexOf(store.getState().settings.lang),
    choose: (index) => saveSettings(store, { lang: LANGUAGES[index] }),
  };
}

export function coachField(
  { common }: Words,
  { coach }: Settings,
  save: (changes: OwnSettings) => void,
  hasTutor = true,
): OptionField {
  const {
    off,
    tutor,
    hints,
    coach: [label, whenOff],
  } = common.settings;
  const kinds = [
    { value: false, words: [off, whenOff] },
    ...(hasTutor ? [{ value: 'tutor', words: tutor }] : []),
    { value: true, words: hints },
  ];
  const chosen = Math.max(
    0,
    kinds.findIndex(({ value }) => value === coach),
  );
  return {
    label,
    about: kinds[chosen].words[1],
    choices: kinds.map(({ words: [name] }) => name),
    chosen,
    personal: true,
    choose: (index) => save({ coach: kinds[index].value }),
  };
}

export function displayFields(
  text: Words,
  game: Game,
  settings: Settings,
  save: (changes: OwnSettings) => void,
): OptionField[] {
  const specs = game.displayOptions ?? {};
  const chosen = savedOptions(settings, specs);
  return Object.entries(specs).map(([name, { choices, personal }]) => ({
    ...optionField(game.words(text).options[name], choices, chosen[name], (value) =>
      save(asSettings(specs, { [name]: value })),
    ),
    personal,
  }));
}

export function settingsFields({ store, text }: ScreenContext<SettingsState>): OptionField[] {
  const { settings, games } = store.getState();
  const words = text.common.settings;
  const save = (changes: OwnSettings): void => saveSettings(store, changes);
  const switches = SWITCHES.map(
    (name): OptionField => ({
      label: words[name][0],
      about: words[name][1],
      choices: [words.on, words.off],
      chosen: Number(!settings[name]),
      choose: (index) => save({ [name]: index === 0 }),
    }),
  );
  return [
    languageField(store),
    coachField(text, settings, save),
    ...switches,
    ...games.flatMap((game) => (game.pad ? [] : displayFields(text, game, settings, save))),
  ];
}

export const SETTINGS: Screen<SettingsState> = {
  name: 'settings',
  wideOnly: true,
  status: (context) =>
    settingsFields(context)[context.local.cursor].personal
      ? context.text.common.settings.ownFirst
      : '',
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
