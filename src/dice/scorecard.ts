import { best } from '../core/lists.ts';
import { BOXES, type Box, type Dice, isUpper, isYahtzee, score, UPPER_BOXES } from './boxes.ts';

export const RULE_SETS = ['hackahtzee', 'official'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

export const UPPER_BONUS = 35;
export const UPPER_BONUS_AT: Record<RuleSet, number> = { hackahtzee: 64, official: 63 };
export const YAHTZEE_BONUS = 100;

export interface Scorecard {
  readonly rules: RuleSet;
  readonly boxes: Readonly<Partial<Record<Box, number>>>;
  readonly yahtzeeBonuses: number;
}

/** What writing some dice in a box would put on the card. */
export interface Entry {
  readonly box: Box;
  readonly points: number;
  readonly yahtzeeBonus: boolean;
}

/** Where the forced Joker sends five alike: their own upper box, a lower box, or a zero above. */
export type Joker = 'ownBox' | 'lowerBox' | 'upperZero';

export function emptyCard(rules: RuleSet): Scorecard {
  return { rules, boxes: {}, yahtzeeBonuses: 0 };
}

export function openBoxes(card: Scorecard): Box[] {
  return BOXES.filter((box) => card.boxes[box] === undefined);
}

export function jokerOf(rules: RuleSet, open: readonly Box[], dice: Dice): Joker | undefined {
  if (rules !== 'official' || !isYahtzee(dice) || open.includes('yahtzee')) return undefined;
  if (open.includes(UPPER_BOXES[dice[0] - 1])) return 'ownBox';
  return open.every(isUpper) ? 'upperZero' : 'lowerBox';
}

export function legalBoxes(rules: RuleSet, open: readonly Box[], dice: Dice): readonly Box[] {
  const joker = jokerOf(rules, open, dice);
  if (joker === 'ownBox') return [UPPER_BOXES[dice[0] - 1]];
  return joker === 'lowerBox' ? open.filter((box) => !isUpper(box)) : open;
}

export function entryFor(card: Scorecard, dice: Dice, box: Box): Entry {
  const again = isYahtzee(dice) && card.boxes.yahtzee !== undefined;
  return {
    box,
    points: score(box, dice, again && card.rules === 'official'),
    yahtzeeBonus: again && card.boxes.yahtzee === 50,
  };
}

export function legalEntries(card: Scorecard, dice: Dice): Entry[] {
  return legalBoxes(card.rules, openBoxes(card), dice).map((box) => entryFor(card, dice, box));
}

/** An entry's points with its Yahtzee bonus. */
export function gainOf({ points, yahtzeeBonus }: Entry): number {
  return yahtzeeBonus ? points + YAHTZEE_BONUS : points;
}

/** What pays the most for these dice right now. */
export function bestEntry(card: Scorecard, dice: Dice): Entry {
  return best(legalEntries(card, dice), gainOf);
}

export function write(card: Scorecard, { box, points, yahtzeeBonus }: Entry): Scorecard {
  return {
    rules: card.rules,
    boxes: { ...card.boxes, [box]: points },
    yahtzeeBonuses: card.yahtzeeBonuses + Number(yahtzeeBonus),
  };
}

export function upperTotal(card: Scorecard): number {
  return UPPER_BOXES.reduce((total, box) => total + (card.boxes[box] ?? 0), 0);
}

export function upperBonus(card: Scorecard): number {
  return upperTotal(card) >= UPPER_BONUS_AT[card.rules] ? UPPER_BONUS : 0;
}

export function totalOf(card: Scorecard): number {
  const written = BOXES.reduce((total, box) => total + (card.boxes[box] ?? 0), 0);
  return written + upperBonus(card) + card.yahtzeeBonuses * YAHTZEE_BONUS;
}
