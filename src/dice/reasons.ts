import { distinctGoal, listGoals } from './goals.ts';
import { offers, type Play, type Position } from './position.ts';
import { type Box, RULE_SETS } from './rule-sets.ts';
import { type Entry, entryGain } from './scorecard.ts';
import { cardState } from './solver/curves.ts';
import type { Plan } from './solver/plan.ts';
import { stateUpper, tally } from './solver/tally.ts';

/** What to freeze, stopping or rolling on, which box, which box to zero, or the upper bonus. */
export type Kind = 'freeze' | 'stop' | 'box' | 'zero' | 'bonus';

/** What the better of two plays has over the other. */
export type Reason =
  /** It goes on to score in this box with these odds, where the other play has `against`. */
  | { readonly type: 'goal'; readonly box: Box; readonly odds: number; readonly against: number }
  /** It rolls on, and is not after any one box. */
  | { readonly type: 'options' }
  /** It takes points that the other play passes up. */
  | { readonly type: 'take'; readonly box: Box; readonly points: number }
  /** It does more for the upper bonus, which lacks this many points. */
  | { readonly type: 'bonus'; readonly lacks: number }
  /** It leaves open the box that the other play spends. */
  | { readonly type: 'save'; readonly box: Box };

/** Fewer points toward the upper bonus than this are not what a choice of box is about. */
const BONUS_EDGE = 3;

function findEntry(position: Position, box: Box): Entry {
  return offers(position).find((entry) => entry.box === box) as Entry;
}

/** How far an entry is above three of its face, which is the pace of the upper bonus. */
function surplus({ card }: Position, { box, points }: Entry): number {
  const face = RULE_SETS[card.rules].boxes.find(({ id }) => id === box)?.face;
  return face ? points - 3 * face : 0;
}

function compareBoxes(position: Position, better: Entry, other: Entry): [Kind, Reason] {
  const lacks = stateUpper(cardState(tally(position.card)));
  const zeros = [better, other].filter(({ points }) => points === 0).length;
  if (
    zeros < 2 &&
    lacks > 0 &&
    surplus(position, better) - surplus(position, other) >= BONUS_EDGE
  ) {
    return ['bonus', { type: 'bonus', lacks }];
  }
  const reason: Reason =
    entryGain(better) > entryGain(other)
      ? { type: 'take', box: better.box, points: better.points }
      : { type: 'save', box: other.box };
  return [zeros > 0 ? 'zero' : 'box', reason];
}

/** What a choice between two plays is about, and why the first is the better under this plan. */
export function comparePlays(
  plan: Plan,
  position: Position,
  better: Play,
  other: Play,
): [Kind, Reason] {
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
