// Which turns have curves that can be solved while a player waits. The rest need a book.

import { range, sum } from '../../../../core/lists.ts';
import { memoize } from '../../../../core/memo.ts';
import { type RulesId, rulesOf } from '../../rules/rule-sets.ts';
import { MAX_BOXES } from '../../rules/rules.ts';
import { emptyCard } from '../../rules/scorecard.ts';
import { type CardSummary, countOpen, summarizeCard } from './card-summary.ts';
import { endingsAt } from './endings.ts';
import type { Stages } from './stages.ts';

/** Solving this many lanes takes about a second, with three rolls a turn. */
const QUICK_LANES = 2.4e6;

/** An upper bonus multiplies the cards that a turn can lead to by about this much. */
const UPPER_TOTALS = 8;

/** An upper bound on the points that any card with `open` boxes left can still add. */
export function mostFrom(stages: Stages, open: number): number {
  const { boxes, upperBonus } = rulesOf(stages.rulesId);
  // At this stage every box is filled, and holds points.
  const { all } = endingsAt(stages, ~stages.allOpen);
  const highest = boxes.map(({ id }) =>
    Math.max(...all.map(({ box, gain }) => (box === id ? gain : 0))),
  );
  return sum(highest.sort((a, b) => b - a).slice(0, open)) + (upperBonus?.points ?? 0);
}

/** A turn with up to this many open boxes is quick. Each one more doubles the work, at least. */
export const quickBoxes = memoize((stages: Stages): number => {
  const { upperBonus, rolls, isTopDown } = rulesOf(stages.rulesId);
  const lanes = (open: number): number =>
    2 ** open * (upperBonus ? UPPER_TOTALS : 1) * mostFrom(stages, open);
  const isQuick = (open: number): boolean => (lanes(open) * (rolls - 1)) / 2 <= QUICK_LANES;
  return isTopDown ? Infinity : (range(MAX_BOXES + 1).findLast(isQuick) ?? 0);
}, 20);

/**
 * Whether a card's turn can be solved when it is asked for. If not, a book has every card that the
 * turn can lead to.
 */
export function solvesQuickly(card: CardSummary): boolean {
  const { stages, stage } = card;
  const wholeUpper = stages.upperToCome(stage) === stages.upperToCome(stages.allOpen);
  const extra = wholeUpper && rulesOf(stages.rulesId).upperBonus ? 1 : 0;
  return countOpen(card) + extra <= quickBoxes(stages);
}

/** Whether a card is quick to solve, and so is every turn that leads to it. */
export const isPastTheBook = (card: CardSummary): boolean =>
  countOpen(card) < quickBoxes(card.stages) - 1;

export const needsBook = (rulesId: RulesId): boolean =>
  !solvesQuickly(summarizeCard(emptyCard(rulesId)));
