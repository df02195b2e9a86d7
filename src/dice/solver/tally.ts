import { range, sum } from '../../core/lists.ts';
import { BOXES, type Box, FACES, numberOf } from '../boxes.ts';
import { openBoxes, type Scorecard, totalOf, upperBonus, upperTotal } from '../scorecard.ts';

/** A card with its points left out: a bit for each open box, and one for 50 in the Yahtzee box. */
export type Stage = number;
export const OPEN_BOXES = (1 << BOXES.length) - 1;
export const FIFTY = 1 << BOXES.length;
export const STAGE = OPEN_BOXES | FIFTY;

export const bitOf = (box: Box): number => 1 << (numberOf(box) - 1);
export const bitsOf = (boxes: readonly Box[]): number => sum(boxes.map(bitOf));

/** All of a card that matters to the rest of its game. */
export interface Tally {
  readonly stage: Stage;
  readonly upper: number;
  /** Without the upper bonus, which the solver counts at the end. */
  readonly total: number;
}

export function tallyOf(card: Scorecard): Tally {
  return {
    stage: bitsOf(openBoxes(card)) | (card.boxes.yahtzee === 50 ? FIFTY : 0),
    upper: upperTotal(card),
    total: totalOf(card) - upperBonus(card),
  };
}

const UPPER_TO_COME = range(64).map((open) => 5 * sum(FACES.filter((_, bit) => open & (1 << bit))));

/** The most that the open upper boxes can add. */
export const upperToCome = (stage: Stage): number => UPPER_TO_COME[stage & 63];
