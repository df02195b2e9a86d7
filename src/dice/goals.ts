import { best, sum } from '../core/lists.ts';
import type { Play, Position } from './position.ts';
import { type BoxId, boxesIn } from './rule-sets.ts';
import { type TurnPlan, turnEnds } from './solver/plan.ts';

/** A box that a play may score in this turn. */
export interface Goal {
  readonly box: BoxId;
  readonly odds: number;
  /** The points to expect from it. */
  readonly promise: number;
}

/** Odds that differ by less would read the same as percentages. */
const LEAST_EDGE = 0.005;

/** Those that promise most come first. */
export function listGoals(plan: TurnPlan, play: Play, { card, dice, rollsLeft }: Position): Goal[] {
  const ends = turnEnds(plan, play, dice, rollsLeft);
  const goals = boxesIn(card.rules).map((box) => {
    const scoring = ends.filter(({ ending }) => ending.box === box && ending.points > 0);
    const promise = sum(scoring.map(({ ending, odds }) => odds * ending.gain));
    return { box, odds: sum(scoring.map(({ odds }) => odds)), promise };
  });
  return goals.filter(({ odds }) => odds > 0).sort((a, b) => b.promise - a.promise);
}

/** Of the goals that one play makes likelier than another does, the one that gains most by it. */
export function distinctGoal(
  goals: readonly Goal[],
  others: readonly Goal[],
): { box: BoxId; odds: number; against: number } | undefined {
  const likelier = goals.flatMap(({ box, odds, promise }) => {
    const other = others.find((goal) => goal.box === box) ?? { odds: 0, promise: 0 };
    const goal = { box, odds, against: other.odds };
    return odds > other.odds + LEAST_EDGE ? [{ goal, gain: promise - other.promise }] : [];
  });
  return likelier.length > 0 ? best(likelier, ({ gain }) => gain).goal : undefined;
}
