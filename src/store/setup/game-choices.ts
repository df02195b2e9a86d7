import { commandFor, type Game } from '../../core/game.ts';
import { type Options, type Value, withChanges } from '../../core/options.ts';
import { areOwn } from '../../core/own-rules.ts';
import { choiceName, rulesMeaning } from '../../words/format.ts';
import type { Words } from '../../words/words.ts';
import type { LessonSpec } from '../lessons/lesson.ts';

/** A row in a list of games. */
export interface GameChoice {
  /** Stays the same when the language changes. */
  readonly id: string;
  readonly title: string;
  readonly about: string;
  readonly game: Game;
  readonly options: Options;
}

/**
 * A game, then each of its variants, such as Generala, and last those among a family's `own` rules.
 * Unlike `--rules`, choosing a built-in variant leaves the switches as they were `saved`.
 */
export function gameChoices(
  text: Words,
  game: Game,
  saved: Options,
  own: readonly Value[] = [],
): GameChoice[] {
  const { title, about, options: words } = game.words(text);
  const plain = { id: commandFor(game), title, about, game, options: saved };
  if (game.pad) return [plain];
  const { choices = [], usual } = game.options.rules ?? {};
  const isVariant = (rules: Value): boolean => game.variant?.({ ...saved, rules }) !== undefined;
  const listed = [...new Set([...choices, ...own])].filter(isVariant);
  const variants = listed.map((rules) => {
    const title = choiceName(words.rules, rules);
    const isNewCard = areOwn(rules) && rules !== saved.rules;
    return {
      id: `${game.name} ${areOwn(rules) ? `own ${listed.indexOf(rules)}` : rules}`,
      title,
      about: rulesMeaning(text, game, rules),
      game,
      options: isNewCard ? withChanges(game.options, saved, { rules }) : { ...saved, rules },
    };
  });
  return [
    listed.includes(saved.rules) ? { ...plain, options: { ...saved, rules: usual } } : plain,
    ...variants,
  ];
}

/** The `gameChoices` that have lessons. Own rules are included only if `options` uses them. */
export const withLessons = (
  text: Words,
  lessons: LessonSpec | undefined,
  game: Game,
  options: Options,
): GameChoice[] =>
  gameChoices(text, game, options, [options.rules]).filter(
    (choice) => lessons?.list(text, choice.options).length,
  );
