// The opening book: answers worked out in advance for the early rounds, which would take too long
// to solve during a game.

import type { Assets } from '../../../../core/game.ts';
import { memoize } from '../../../../core/memo.ts';
import { stream } from '../../../../core/random.ts';
import { RULE_SETS, type RuleSetName } from '../../rules/rule-sets.ts';
import { emptyCard } from '../../rules/scorecard.ts';
import { type BookFile, checksumIn, readBookFile } from './book-file.ts';
import { type CardSummary, countOpen, summarizeCard } from './card-summary.ts';
import { type AtLeast, cardState } from './curves.ts';
import { endingsAt } from './endings.ts';
import { type Stages, stagesIn } from './stages.ts';
import { fromStrokes } from './strokes.ts';

/**
 * A turn with up to this many open boxes takes about a second to solve. An upper bonus makes it
 * slower.
 */
function quickBoxes({ rules }: Stages): number {
  return RULE_SETS[rules].upperBonus ? 8 : 11;
}

/**
 * Whether a card's turn can be solved when it is asked for. If not, the book has every card that
 * the turn can lead to.
 */
export function solvesQuickly(card: CardSummary): boolean {
  const { stages, stage } = card;
  const wholeUpper = stages.upperToCome(stage) === stages.upperToCome(stages.allOpen);
  const extra = wholeUpper && RULE_SETS[stages.rules].upperBonus ? 1 : 0;
  return countOpen(card) + extra <= quickBoxes(stages);
}

export const needsBook = (rules: RuleSetName): boolean =>
  !solvesQuickly(summarizeCard(emptyCard(rules)));

/**
 * The expected scores have a file of their own, since they are a tenth of the size and often all
 * that is needed.
 */
export const bookFiles = (
  rules: RuleSetName,
): { points: string; curves: string; stamps: string } => ({
  points: `books/${rules}-points.br`,
  curves: `books/${rules}.br`,
  stamps: `books/${rules}.json`,
});

/**
 * All that a book's figures depend on: the bonus, the Joker, and what each roll pays in each box.
 */
const describeRules = memoize((rules: RuleSetName): string => {
  const stages = stagesIn(rules);
  const { upperBonus, jokerAfter } = RULE_SETS[rules];
  // What a roll pays can depend on whether another box is open, holds a zero or holds points.
  const payouts = [stages.allOpen, 0, ~stages.allOpen].map((stage) => {
    const { all, byBox, servedByBox } = endingsAt(stages, stage);
    return [all.map(({ gain, upperGain, flips }) => [gain, upperGain, flips]), byBox, servedByBox];
  });
  return [upperBonus?.at, upperBonus?.points, jokerAfter, quickBoxes(stages), payouts].join();
});

/**
 * A stamp made from a book file and the rules. If either has changed, it won't match the stored
 * one.
 */
export function stampFor(rules: RuleSetName, bytes: Uint8Array): number {
  return stream(describeRules(rules), `book ${checksumIn(bytes)}`)(0, 2 ** 30);
}

/** A rule set's opening book. Each file is read when first wanted. */
interface Book {
  pointsToCome(card: CardSummary): number | undefined;
  atLeast(card: CardSummary): AtLeast | undefined;
  /** A file that was wanted is missing, damaged, or made under other rules. */
  failed(): boolean;
}

export function openBook(rules: RuleSetName, assets: Assets): Book {
  const files = bookFiles(rules);
  let failed = false;
  function read(name: string): BookFile {
    const bytes = assets(name);
    const stamps: Record<string, number> = JSON.parse(
      new TextDecoder().decode(assets(files.stamps)),
    );
    if (stamps[name] !== stampFor(rules, bytes)) throw new Error(`${name} is for other rules`);
    return readBookFile(name, bytes);
  }

  const volume = memoize((name: string): BookFile | undefined => {
    try {
      return needsBook(rules) ? read(name) : undefined;
    } catch {
      failed = true;
      return undefined;
    }
  });
  const lookUp = (name: string, card: CardSummary): DataView | undefined =>
    countOpen(card) >= quickBoxes(card.stages) - 1 ? volume(name)?.(cardState(card)) : undefined;
  return {
    pointsToCome: (card) => lookUp(files.points, card)?.getFloat64(0, true),
    atLeast(card) {
      const strokes = lookUp(files.curves, card);
      return strokes && fromStrokes(strokes);
    },
    failed: () => failed,
  };
}
