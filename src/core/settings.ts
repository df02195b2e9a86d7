import type { Game } from './game.ts';
import { filledIn, type Options, type OptionTable, type Value } from './options.ts';

/** Beside the program's own settings lie each game's players, options and looks, by key. */
export type GameSettings = Readonly<
  Record<string, Value | boolean | readonly string[] | undefined>
>;

export const playersKey = ({ name, pad }: Game): string => `${name}${pad ? 'Pad' : ''}Players`;

/** Each option's name, and its key in the settings. */
export const settingKeys = (table: OptionTable = {}): [name: string, key: string][] =>
  Object.entries(table).map(([name, { setting }]) => [name, setting ?? name]);

function chosenFrom(settings: GameSettings, table: OptionTable | undefined): Options {
  const chosen = settingKeys(table).flatMap(([name, key]) => {
    const value = settings[key];
    return typeof value === 'string' || typeof value === 'number' ? [[name, value]] : [];
  });
  return Object.fromEntries(chosen);
}

export function asSettings(table: OptionTable | undefined, options: Options): Options {
  const given = settingKeys(table).filter(([name]) => name in options);
  return Object.fromEntries(given.map(([name, key]) => [key, options[name]]));
}

export function savedPlayers(settings: GameSettings, game: Game): readonly string[] {
  const players = settings[playersKey(game)];
  return typeof players === 'object' ? players : [];
}

/** A table's options as they were last chosen, with the usual ones for the rest. */
export function savedOptions<Own extends Options>(
  settings: GameSettings,
  table: OptionTable<Own>,
): Own {
  return filledIn(table, chosenFrom(settings, table));
}
