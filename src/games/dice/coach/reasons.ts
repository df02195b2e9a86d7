import { best, sum } from '../../../core/lists.ts';
import { offers, type Play, type Position } from '../rules/position.ts';
import { type BoxId, boxesIn, RULE_SETS } from '../rules/rule-sets.ts';
import { type BoxScore, gainOf } from '../rules/scorecard.ts';
import { stateUpper, summarizeCard } from './solver/card-summary.ts';
import { cardState } from './solver/curves.ts';
import { type TurnPlan, turnEnds } from './solver/plan.ts';

/** A box that a play may score in this turn. */
export interface Goal {
  readonly box: BoxId;
  readonly odds: number;
  /** The points to expect from it. */
  readonly promise: number;
}

/** Smaller differences in odds would show as the same percentage. */
const LEAST_EDGE = 0.005;

/** The boxes that a play may end up scoring in, sorted by the points to expect from each. */
export function listGoals(plan: TurnPlan, play: Play, { card, dice, rollsLeft }: Position): Goal[] {
  const ends = turnEnds(plan, play, dice, rollsLeft);
  const goals = boxesIn(card.rules).map((box) => {
    const scoring = ends.filter(({ ending }) => ending.box === box && ending.points > 0);
    const promise = sum(scoring.map(({ ending, odds }) => odds * ending.gain));
    return { box, odds: sum(scoring.map(({ odds }) => odds)), promise };
  });
  return goals.filter(({ odds }) => odds > 0).sort((a, b) => b.promise - a.promise);
}

/**
 * The goal that best explains one play over another: of those that it makes likelier, the one that
 * gains most points.
 */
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

/**
 * What a decision was about: which dice to freeze, whether to stop rolling, which box, which box to
 * zero, or the upper bonus.
 */
export type DecisionKind = 'freeze' | 'stop' | 'box' | 'zero' | 'bonus';

/** What the better of two plays has over the other. */
export type Reason =
  /** It goes on to score in this box with these odds, where the other play has `against`. */
  | { readonly type: 'goal'; readonly box: BoxId; readonly odds: number; readonly against: number }
  /** It rolls on, and is not after any one box. */
  | { readonly type: 'options' }
  /** It takes points that the other play passes up. */
  | { readonly type: 'take'; readonly box: BoxId; readonly points: number }
  /** It does more for the upper bonus, which lacks this many points. */
  | { readonly type: 'bonus'; readonly lacks: number }
  /** It leaves open the box that the other play spends. */
  | { readonly type: 'save'; readonly box: BoxId };

/**
 * A choice of box counts as being about the upper bonus only if it gains this many points toward
 * it.
 */
const BONUS_EDGE = 3;

function findEntry(position: Position, box: BoxId): BoxScore {
  return offers(position).find((entry) => entry.box === box) as BoxScore;
}

/**
 * How far a score is above three of its face. Three of every face is about what the upper bonus
 * needs.
 */
function surplus({ card }: Position, { box, points }: BoxScore): number {
  const face = RULE_SETS[card.rules].boxes.find(({ id }) => id === box)?.face;
  return face ? points - 3 * face : 0;
}

function compareBoxes(
  position: Position,
  better: BoxScore,
  other: BoxScore,
): [DecisionKind, Reason] {
  const lacks = stateUpper(cardState(summarizeCard(position.card)));
  const zeros = [better, other].filter(({ points }) => points === 0).length;
  if (
    zeros < 2 &&
    lacks > 0 &&
    surplus(position, better) - surplus(position, other) >= BONUS_EDGE
  ) {
    return ['bonus', { type: 'bonus', lacks }];
  }
  const reason: Reason =
    gainOf(better) > gainOf(other)
      ? { type: 'take', box: better.box, points: better.points }
      : { type: 'save', box: other.box };
  return [zeros > 0 ? 'zero' : 'box', reason];
}

/** What a choice between two plays is about, and why the first is the better under this plan. */
export function comparePlays(
  plan: TurnPlan,
  position: Position,
  better: Play,
  other: Play,
): [DecisionKind, Reason] {
  if ('box' in better) {
    const entry = findEntry(position, better.box);
    if ('box' in other) return compareBoxes(position, entry, findEntry(position, other.box));
    return ['stop', { type: 'take', box: entry.box, points: entry.points }];
  }
  const goal = distinctGoal(listGoals(plan, better, position), listGoals(plan, other, position));
  return [
    'box' in other ? 'stop' : 'freeze',
    goal ? { type: 'goal', ...goal } : { type: 'options' },
  ];
}
