import { commandFor, type Game } from '../../core/game.ts';
import type { Options, Value } from '../../core/options.ts';
import { choiceName } from '../../words/format.ts';
import type { Words } from '../../words/words.ts';

/** A row in a list of games. */
export interface GameChoice {
  /** It stays the same when the language changes. */
  readonly id: string;
  readonly title: string;
  readonly about: string;
  readonly game: Game;
  readonly options: Options;
}

/**
 * A game, and then each rule set that is a game of its own to its players, such as Generala. Unlike
 * the flag, these leave a rule set's switches as they were `saved`.
 */
export function gameChoices(text: Words, game: Game, saved: Options): GameChoice[] {
  const { title, about, options: words } = game.words(text);
  const own = { id: commandFor(game), title, about, game, options: saved };
  if (game.pad) return [own];
  const { choices = [], usual } = game.options.rules ?? {};
  const isVariant = (rules: Value): boolean => game.variant?.({ ...saved, rules }) !== undefined;
  const variants = choices.filter(isVariant).map((rules) => ({
    id: `${game.name} ${rules}`,
    title: choiceName(words.rules, rules),
    about: words.rules.meanings?.[rules] ?? about,
    game,
    options: { ...saved, rules },
  }));
  return [
    isVariant(saved.rules) ? { ...own, options: { ...saved, rules: usual } } : own,
    ...variants,
  ];
}
