import { commandFor, type Game } from '../core/game.ts';
import type { Value } from '../core/options.ts';
import type { StatsGroup } from '../core/standings.ts';
import type { GameWords, OptionWords } from './shapes.ts';
import type { Words } from './text.ts';

export const gameWords = (text: Words, game: Pick<Game, 'name' | 'pad'>): GameWords =>
  text.games[commandFor(game)];

export function choiceName({ choices, number }: OptionWords, value: Value): string {
  return choices?.[value] ?? (typeof value === 'number' && number ? number(value) : String(value));
}

/** A game's name, or that of a rule set that is kept apart from it. */
export function groupName(text: Words, { game, rules }: StatsGroup): string {
  const { title, options } = text.games[game];
  return rules ? choiceName(options.rules, rules) : title;
}
