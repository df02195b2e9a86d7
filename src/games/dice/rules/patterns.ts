// What a box needs and what it pays, as data. The scoring and the words are both made from it.

import { sum } from '../../../core/lists.ts';
import { countFace, type Dice, FACES, longestRun, signature } from './dice.ts';

export type Pattern =
  | { readonly type: 'anything' }
  /** At least `count` alike, and perhaps a pair of another face. */
  | { readonly type: 'alike'; readonly count: number; readonly andPair?: boolean }
  /** At least `count` faces in a row, or else the five dice of `also`. */
  | { readonly type: 'inARow'; readonly count: number; readonly also?: Dice }
  | { readonly type: 'exactly'; readonly dice: Dice };

/** Fixed points, the sum of all five dice, or the sum of the dice that make the pattern. */
export type Payout = number | 'all' | 'matching';

/** An upper box always pays the dice of its face. */
export type Terms =
  | { readonly face: number; readonly needs?: never; readonly pays?: never }
  | { readonly face?: never; readonly needs: Pattern; readonly pays: Payout };

export const FIVE_ALIKE: Pattern = { type: 'alike', count: 5 };
export const FULL_HOUSE: Pattern = { type: 'alike', count: 3, andPair: true };

function highestAlike(dice: Dice, count: number, except?: number): Dice | undefined {
  const face = FACES.findLast((each) => each !== except && countFace(dice, each) >= count);
  return face ? Array(count).fill(face) : undefined;
}

const areSame = (a: Dice, b: Dice): boolean => signature(a) === signature(b);

/** The highest dice that make the pattern, if any do. */
export function matchingDice(pattern: Pattern, dice: Dice): Dice | undefined {
  switch (pattern.type) {
    case 'anything':
      return dice;
    case 'alike': {
      const alike = highestAlike(dice, pattern.count);
      if (!alike || !pattern.andPair) return alike;
      return highestAlike(dice, 2, alike[0])?.concat(alike);
    }
    case 'inARow': {
      const run = longestRun(dice);
      if (run.length >= pattern.count) return run.slice(-pattern.count);
      return pattern.also && areSame(dice, pattern.also) ? dice : undefined;
    }
    case 'exactly':
      return areSame(dice, pattern.dice) ? dice : undefined;
  }
}

/** What some dice pay on these terms alone, whatever is on the card. */
export function pointsFor({ face, needs, pays }: Terms, dice: Dice): number {
  if (!needs) return face * countFace(dice, face);
  const matching = matchingDice(needs, dice);
  if (!matching) return 0;
  return typeof pays === 'number' ? pays : sum(pays === 'all' ? dice : matching);
}

export function isStraight({ needs }: Terms): boolean {
  return (
    needs?.type === 'inARow' || (needs?.type === 'exactly' && longestRun(needs.dice).length > 3)
  );
}

export const needsFiveAlike = ({ needs }: Terms): boolean =>
  needs?.type === 'alike' && needs.count === 5;

export const isFullHouse = ({ needs }: Terms): boolean =>
  needs?.type === 'alike' && needs.count === 3 && Boolean(needs.andPair);
