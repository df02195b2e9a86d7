import type { Game } from './game.ts';
import type { Language } from './language.ts';
import { filledIn, type OptionSpecs, type Options, type Value } from './options.ts';
import { identity, isPerson } from './players.ts';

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
};

/** Each game's last players, options and display options, under the keys made below. */
export type GameSettings = Readonly<
  Record<string, Value | boolean | readonly string[] | undefined>
>;

export type Settings = ShellSettings & GameSettings;

export type SettingsChanges = Partial<ShellSettings> & GameSettings;

export const playersKey = ({ name, pad }: Game): string => `${name}${pad ? 'Pad' : ''}Players`;

/** The names that have played a game before, and so aren't told its aim. */
export const taughtKey = ({ name }: Game): string => `${name}Taught`;
/** Only the latest names are kept. */
const MOST_TAUGHT = 100;

function namesAt(settings: GameSettings, key: string): readonly string[] {
  const names = settings[key];
  return typeof names === 'object' ? names : [];
}

export function isNewcomer(settings: GameSettings, game: Game, player: string): boolean {
  return isPerson(player) && !namesAt(settings, taughtKey(game)).includes(identity(player));
}

/** The change to the settings after which these players are newcomers no more. */
export function markTaught(
  settings: GameSettings,
  game: Game,
  players: readonly string[],
): GameSettings {
  return {
    [taughtKey(game)]: [...namesAt(settings, taughtKey(game)), ...players.map(identity)].slice(
      -MOST_TAUGHT,
    ),
  };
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

export const savedPlayers = (settings: GameSettings, game: Game): readonly string[] =>
  namesAt(settings, playersKey(game));

/** A game's options as they were last chosen, with the usual ones for the rest. */
export function savedOptions<Own extends Options>(
  settings: GameSettings,
  specs: OptionSpecs<Own>,
): Own {
  return filledIn(specs, chosenFrom(settings, specs));
}
