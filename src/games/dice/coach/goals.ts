// What a player is going for when they keep some dice and roll again.

import { best } from '../../../core/lists.ts';
import { countFace, type Dice, everyHand, fiveOf, isFiveAlike } from '../rules/dice.ts';
import { pointsFor } from '../rules/patterns.ts';
import type { Position } from '../rules/position.ts';
import { rulesOf } from '../rules/rule-sets.ts';
import type { BoxId, BoxRule } from '../rules/rules.ts';
import { boxesDue, boxRule, jokerIn, score } from '../rules/scorecard.ts';
import { planFor, playWorth, type TurnPlan, turnEnds } from './solver/plan.ts';

/** A box that the dice kept are sure to score in, with its points if they can't vary. */
interface Fallback {
  readonly box: BoxId;
  readonly points: number | undefined;
}

/** `value` is the chance of reaching the goal, if the rest of the turn is played only for it. */
export type Goal =
  /** `count` or more dice of an upper box's face. */
  | { readonly type: 'face'; readonly box: BoxId; readonly count: number; readonly value: number }
  /** The pattern of a lower box, with any `fallback` for when it fails. */
  | {
      readonly type: 'pattern';
      readonly box: BoxId;
      readonly value: number;
      readonly fallback?: Fallback;
    }
  /**
   * Five alike when their `box` is already filled: for a Yahtzee `bonus` or, if that is 0, a Joker.
   */
  | {
      readonly type: 'fiveAlike';
      readonly box: BoxId;
      readonly value: number;
      readonly bonus: number;
    }
  /** High dice, for a box that the dice kept already fit. Here `value` is points, not a chance. */
  | { readonly type: 'sum'; readonly box: BoxId; readonly value: number };

/** A goal, and a function that gives its `value` for any other keep. */
export interface Aim {
  readonly goal: Goal;
  valueFor(keep: Dice): number;
}

/** Every roll that some kept dice can end as. */
const outcomes = (keep: Dice): Dice[] =>
  everyHand(5 - keep.length).map((rolled) => [...keep, ...rolled]);

/**
 * The best box left if `goal` is missed: a pattern that the kept dice already make, or the upper
 * box of a face that at least three of them show.
 */
function fallbackFor({ card }: Position, keep: Dice, goal: BoxRule): Fallback | undefined {
  if (keep.length < 3) return undefined;
  const misses = outcomes(keep).filter((dice) => pointsFor(goal, dice) === 0);
  const sure = boxesDue(card).flatMap((rule): Fallback | [] => {
    const paid = misses.map((dice) => score(card, dice, rule, false).points);
    const least = Math.min(...paid);
    if (least < 3 * (rule.face ?? 1) || rule.needs?.type === 'anything') return [];
    return { box: rule.id, points: least === Math.max(...paid) ? least : undefined };
  });
  return sure.length > 0 ? best(sure, ({ points = 0 }) => points) : undefined;
}

function aimAt(position: Position, keep: Dice, box: BoxId): Aim {
  const rule = boxRule(position.card.rulesId, box);
  const { face } = rule;
  const pays = (dice: Dice): number => pointsFor(rule, dice);
  function aim(measure: (dice: Dice) => number, goal: (value: number) => Goal): Aim {
    const valueFor = planFor(measure, position.rollsLeft);
    return { goal: goal(valueFor(keep)), valueFor };
  }
  if (face) {
    const count = countFace(keep, face) + 1;
    return aim(
      (dice) => Number(countFace(dice, face) >= count),
      (value) => ({ type: 'face', box, count, value }),
    );
  }
  if (box in position.card.boxes) {
    const { bonus } = score(position.card, fiveOf(1), rule, false);
    return aim(
      (dice) => Number(bonus ? isFiveAlike(dice) : jokerIn(position.card, dice) !== undefined),
      (value) => ({ type: 'fiveAlike', box, value, bonus }),
    );
  }
  if (outcomes(keep).every(pays)) return aim(pays, (value) => ({ type: 'sum', box, value }));
  return aim(
    (dice) => Number(pays(dice) > 0),
    (value) => ({ type: 'pattern', box, value, fallback: fallbackFor(position, keep, rule) }),
  );
}

/**
 * What a keep may be going for, the greatest hope first. A box's hope is how far the turns that
 * score in it would beat the average turn. So a box that only catches the bad rolls comes last,
 * however often it is used.
 */
export function aimsOf(plan: TurnPlan, position: Position, keep: Dice): Aim[] {
  const { card, dice, rollsLeft } = position;
  const average = playWorth(plan, { keep }, dice, rollsLeft);
  const hopes = new Map<BoxId, number>();
  for (const { ending, odds } of turnEnds(plan, { keep }, dice, rollsLeft)) {
    if (ending.gain === 0) continue;
    // Whichever box takes five alike for a Yahtzee bonus, the player was going for a Yahtzee.
    const box =
      (ending.gain > ending.points && rulesOf(card.rulesId).yahtzeeBonus?.box) || ending.box;
    const hope = odds * Math.max(0, plan.endingValues[ending.id] - average);
    hopes.set(box, (hopes.get(box) ?? 0) + hope);
  }
  const { joker } = rulesOf(card.rulesId);
  if (joker && joker.after in card.boxes && !hopes.has(joker.after)) hopes.set(joker.after, 0);
  return [...hopes]
    .sort(([, a], [, b]) => b - a)
    .map(([box]) => aimAt(position, keep, box))
    .filter(({ goal }) => goal.value > 0);
}
