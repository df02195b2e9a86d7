// Every way in which dice earn points, and the conditions that the card must meet for each. Scoring
// reads a card only through these conditions, so the solver needs to track nothing else.

import { memoize } from '../../../core/memo.ts';
import { FACES, fiveOf } from './dice.ts';
import { FIVE_ALIKE, type Pattern, type Terms } from './patterns.ts';
import { type RulesId, rulesOf } from './rule-sets.ts';
import type { BoxId, BoxRule, Rules } from './rules.ts';

/** That a box is filled, even with a zero, or that it holds points. */
export interface Condition {
  readonly box: BoxId;
  readonly is: 'filled' | 'scored';
}

export type Payment = Terms & { readonly when: readonly Condition[] };

/** The dice that count as a Joker, and the conditions that the card must meet. */
interface JokerTerms {
  readonly needs: Pattern;
  readonly when: readonly Condition[];
}

interface Payments {
  /** A box takes the first of its payments that the dice earn. */
  readonly byBox: Readonly<Record<BoxId, readonly Payment[]>>;
  /** These come on top, whichever box takes the dice. */
  readonly bonuses: readonly Payment[];
  readonly jokers: readonly JokerTerms[];
}

function jokerTerms({ boxes, joker }: Rules): JokerTerms[] {
  if (!joker) return [];
  const opened: Condition = { box: joker.after, is: 'filled' };
  // A forced Joker needs no condition on its own upper box: `legalBoxes` keeps it out of the lower
  // boxes until that box is filled.
  if (joker.isForced) return [{ needs: FIVE_ALIKE, when: [opened] }];
  return FACES.map((face) => {
    const own = boxes.filter((box) => box.face === face);
    return {
      needs: { type: 'exactly', dice: fiveOf(face) },
      when: [opened, ...own.map(({ id }): Condition => ({ box: id, is: 'filled' }))],
    };
  });
}

/** A box that adds up only the matching dice takes no Joker, which needn't match its pattern. */
export const takesJoker = ({ pays }: Terms): boolean => pays !== undefined && pays !== 'matching';

function boxPayments(box: BoxRule, jokers: readonly JokerTerms[]): Payment[] {
  const { pays, after } = box;
  const own: Payment = { ...box, when: after ? [{ box: after, is: 'scored' }] : [] };
  if (!pays || !takesJoker(box)) return [own];
  return [own, ...jokers.map(({ needs, when }) => ({ needs, pays, when: [...own.when, ...when] }))];
}

export const paymentsIn = memoize((rulesId: RulesId): Payments => {
  const { boxes, yahtzeeBonus: bonus } = rulesOf(rulesId);
  const jokers = jokerTerms(rulesOf(rulesId));
  const byBox = boxes.map((box) => [box.id, boxPayments(box, jokers)]);
  return {
    byBox: Object.fromEntries(byBox),
    bonuses: bonus
      ? [{ needs: FIVE_ALIKE, pays: bonus.points, when: [{ box: bonus.box, is: 'scored' }] }]
      : [],
    jokers,
  };
}, 200);

export function conditionsIn(rulesId: RulesId): Condition[] {
  const { byBox, bonuses, jokers } = paymentsIn(rulesId);
  return [...Object.values(byBox).flat(), ...bonuses, ...jokers].flatMap(({ when }) => when);
}
