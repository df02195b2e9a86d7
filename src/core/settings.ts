import type { Game } from './game.ts';
import type { Language } from './language.ts';
import { filledIn, type OptionSpecs, type Options, type Value } from './options.ts';
import { identity } from './players.ts';

/** One person's overrides of the shared settings, under the same keys. */
export type OwnSettings = Readonly<Record<string, Value | boolean | undefined>>;

/** What is remembered for one name. */
export type Person = OwnSettings & {
  readonly name: string;
  /** The date on which they were last asked to play the challenge. */
  readonly invited?: string;
  /** They have been taken off the challenge's list, until they next play it. */
  readonly excused?: boolean;
};

/** The settings that belong to no game. */
export type ShellSettings = {
  readonly lang: Language;
  /** `true` gives a hint before every move. */
  readonly coach: boolean | 'tutor';
  readonly color: boolean;
  readonly animation: boolean;
  readonly mouse: boolean;
  readonly ascii: boolean;
  readonly screenReader: boolean;
  /** The file of the game played last, so that the menu needn't read them all. */
  readonly lastGame: string;
  /** Ordered by when each person's settings last changed, the latest last. */
  readonly people: readonly Person[];
};

/** Each game's last players, options and display options, under the keys made below. */
export type GameSettings = Readonly<
  Record<string, Value | boolean | readonly (string | Person)[] | undefined>
>;

export type Settings = ShellSettings & GameSettings;

export type SettingsChanges = Partial<ShellSettings> & GameSettings;

export const playersKey = ({ name, pad }: Game): string => `${name}${pad ? 'Pad' : ''}Players`;

/**
 * The key of a person's progress in a game's guide. Its value is unset at first, `false` while the
 * guide is on, and `true` once the guide is over or isn't needed.
 */
export const taughtKey = ({ name }: Pick<Game, 'name'>): string => `${name}Taught`;

/** The ids of the lessons that a person has passed, with spaces between. */
export const lessonsKey = ({ name }: Game): string => `${name}Lessons`;

/** Only the latest names are remembered. */
const MOST_PEOPLE = 100;

const isNamed =
  (name: string) =>
  (person: Person): boolean =>
    identity(person.name) === identity(name);

export const personNamed = ({ people }: Settings, name: string): Person | undefined =>
  people.findLast(isNamed(name));

/** The settings as one player has them: their own choices, and everyone's for the rest. */
export function settingsOf(settings: Settings, player = ''): Settings {
  return { ...settings, ...personNamed(settings, player) };
}

/** Applies changes to settings. Those to `people` are added to what each person already has. */
export function withSettings<Before extends SettingsChanges>(
  before: Before,
  changes: SettingsChanges,
): Before {
  let { people } = before;
  for (const person of changes.people ?? []) {
    const isSame = isNamed(person.name);
    const others = people?.filter((other) => !isSame(other)) ?? [];
    people = [...others, { ...people?.findLast(isSame), ...person }].slice(-MOST_PEOPLE);
  }
  return { ...before, ...changes, people };
}

/** Each option's name, and its key in the settings. */
export const settingKeys = (specs: OptionSpecs = {}): [name: string, key: string][] =>
  Object.entries(specs).map(([name, { setting }]) => [name, setting ?? name]);

function chosenFrom(settings: GameSettings, specs: OptionSpecs | undefined): Options {
  const chosen = settingKeys(specs).flatMap(([name, key]) => {
    const value = settings[key];
    return typeof value === 'string' || typeof value === 'number' ? [[name, value]] : [];
  });
  return Object.fromEntries(chosen);
}

export function asSettings(specs: OptionSpecs | undefined, options: Options): Options {
  const given = settingKeys(specs).filter(([name]) => name in options);
  return Object.fromEntries(given.map(([name, key]) => [key, options[name]]));
}

export function savedPlayers(settings: GameSettings, game: Game): string[] {
  const players = settings[playersKey(game)];
  return typeof players === 'object' ? players.map(String) : [];
}

/** A game's options as they were last chosen, with the usual ones for the rest. */
export function savedOptions<Own extends Options>(
  settings: GameSettings,
  specs: OptionSpecs<Own>,
): Own {
  return filledIn(specs, chosenFrom(settings, specs));
}
