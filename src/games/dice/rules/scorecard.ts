import { sum } from '../../../core/lists.ts';
import { type Dice, everyHand } from './dice.ts';
import { matchingDice, pointsFor } from './patterns.ts';
import { type Condition, type Payment, paymentsIn } from './payments.ts';
import { boxesIn, type RulesId, rulesOf } from './rule-sets.ts';
import type { BoxId, BoxRule } from './rules.ts';

export interface Scorecard {
  readonly rulesId: RulesId;
  readonly boxes: Readonly<Partial<Record<BoxId, number>>>;
  readonly yahtzeeBonuses: number;
}

/** What writing some dice in a box would put on the card. */
export interface BoxScore {
  readonly box: BoxId;
  readonly points: number;
  /** The points of a Yahtzee bonus, or 0. */
  readonly bonus: number;
}

/**
 * Where a Joker may go: only in its own upper box, a lower box or another upper one, or anywhere.
 */
export type Joker = 'ownBox' | 'lowerBox' | 'upperZero' | 'anyBox';

export function emptyCard(rulesId: RulesId): Scorecard {
  return { rulesId, boxes: {}, yahtzeeBonuses: 0 };
}

export function openBoxes(card: Scorecard): BoxId[] {
  return boxesIn(card.rulesId).filter((box) => card.boxes[box] === undefined);
}

export const countFilled = ({ boxes }: Scorecard): number => Object.keys(boxes).length;

function openBoxRules({ rulesId, boxes }: Scorecard): BoxRule[] {
  return rulesOf(rulesId).boxes.filter(({ id }) => boxes[id] === undefined);
}

/** The open boxes that this turn may be written in, unless it ends in a Joker. */
export function boxesDue(card: Scorecard): BoxRule[] {
  const open = openBoxRules(card);
  return rulesOf(card.rulesId).isTopDown ? open.slice(0, 1) : open;
}

function meets({ boxes }: Scorecard, conditions: readonly Condition[]): boolean {
  return conditions.every(({ box, is }) =>
    is === 'filled' ? boxes[box] !== undefined : Boolean(boxes[box]),
  );
}

export function jokerIn(card: Scorecard, dice: Dice): Joker | undefined {
  const { jokers } = paymentsIn(card.rulesId);
  if (!jokers.some(({ needs, when }) => meets(card, when) && matchingDice(needs, dice)))
    return undefined;
  if (!rulesOf(card.rulesId).joker?.isForced) return 'anyBox';
  const open = openBoxRules(card);
  if (open.some(({ face }) => face === dice[0])) return 'ownBox';
  return open.every(({ face }) => face) ? 'upperZero' : 'lowerBox';
}

export function legalBoxes(card: Scorecard, dice: Dice): BoxRule[] {
  const open = boxesDue(card);
  const joker = jokerIn(card, dice);
  if (joker === 'ownBox') return open.filter(({ face }) => face === dice[0]);
  return joker === 'lowerBox' ? open.filter(({ face }) => !face) : open;
}

function firstEarned(card: Scorecard, dice: Dice, payments: readonly Payment[]): number {
  for (const payment of payments) {
    const points = meets(card, payment.when) ? pointsFor(payment, dice) : 0;
    if (points > 0) return points;
  }
  return 0;
}

/** What the dice pay in a box, whether or not they may go there. */
export function score(card: Scorecard, dice: Dice, rule: BoxRule, served: boolean): BoxScore {
  const { byBox, bonuses } = paymentsIn(card.rulesId);
  const points = firstEarned(card, dice, byBox[rule.id]);
  return {
    box: rule.id,
    points: points > 0 && served ? points + (rule.served ?? 0) : points,
    bonus: firstEarned(card, dice, bonuses),
  };
}

export function legalScores(card: Scorecard, dice: Dice, served: boolean): BoxScore[] {
  return legalBoxes(card, dice).map((rule) => score(card, dice, rule, served));
}

/** Every score that a box could hold on this card, lowest first. */
export function possiblePoints(card: Scorecard, box: BoxId): number[] {
  const rule = boxRule(card.rulesId, box);
  const points = everyHand(5).flatMap((dice) =>
    [false, true].map((served) => score(card, dice, rule, served).points),
  );
  return [...new Set(points)].sort((a, b) => a - b);
}

export const boxRule = (rulesId: RulesId, box: BoxId): BoxRule =>
  rulesOf(rulesId).boxes[boxesIn(rulesId).indexOf(box)];

export const gainOf = ({ points, bonus }: BoxScore): number => points + bonus;

export function write(card: Scorecard, { box, points, bonus }: BoxScore): Scorecard {
  return {
    rulesId: card.rulesId,
    boxes: { ...card.boxes, [box]: points },
    yahtzeeBonuses: card.yahtzeeBonuses + Number(bonus > 0),
  };
}

export function upperTotal({ rulesId, boxes }: Scorecard): number {
  return rulesOf(rulesId).boxes.reduce(
    (total, { id, face }) => total + (face ? (boxes[id] ?? 0) : 0),
    0,
  );
}

export function bonusForUpper(rulesId: RulesId, upper: number): number {
  const bonus = rulesOf(rulesId).upperBonus;
  return bonus && upper >= bonus.at ? bonus.points : 0;
}

export const upperBonus = (card: Scorecard): number =>
  bonusForUpper(card.rulesId, upperTotal(card));

export function yahtzeeBonus({ rulesId, yahtzeeBonuses }: Scorecard): number {
  return yahtzeeBonuses * (rulesOf(rulesId).yahtzeeBonus?.points ?? 0);
}

export function cardTotal(card: Scorecard): number {
  const written = Object.values(card.boxes).reduce<number>(
    (total, points = 0) => total + points,
    0,
  );
  return written + upperBonus(card) + yahtzeeBonus(card);
}

/** The points that the upper bonus still needs. It is missing once that is won or out of reach. */
export function bonusLacks(card: Scorecard): number | undefined {
  const lacks = (rulesOf(card.rulesId).upperBonus?.at ?? 0) - upperTotal(card);
  return lacks > 0 && lacks <= upperToCome(card, 5) ? lacks : undefined;
}

/** What the open upper boxes would add, if each were scored with `dice` dice of its face. */
export function upperToCome(card: Scorecard, dice: number): number {
  return dice * sum(openBoxRules(card).map(({ face = 0 }) => face));
}
