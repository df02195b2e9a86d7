import { sum } from '../core/lists.ts';

/** Faces from 1 to 6. */
export type Dice = readonly number[];

export const UPPER_BOXES = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'] as const;
export const LOWER_BOXES = [
  'three-of-a-kind',
  'four-of-a-kind',
  'full-house',
  'small-straight',
  'large-straight',
  'yahtzee',
  'chance',
] as const;
export const BOXES = [...UPPER_BOXES, ...LOWER_BOXES] as const;
export type Box = (typeof BOXES)[number];

export const FACES = [1, 2, 3, 4, 5, 6];

/** The number printed beside a box, which for an upper box is also its face. */
export const numberOf = (box: Box): number => BOXES.indexOf(box) + 1;
export const isUpper = (box: Box): boolean => numberOf(box) <= 6;

export function countOf(dice: Dice, face: number): number {
  return dice.reduce((count, die) => (die === face ? count + 1 : count), 0);
}

export function isYahtzee(dice: Dice): boolean {
  return countOf(dice, dice[0]) === 5;
}

/** The faces of the longest stretch in a row; the highest, of two as long. */
export function longestRun(dice: Dice): Dice {
  let longest: number[] = [];
  let run: number[] = [];
  for (const face of FACES) {
    run = dice.includes(face) ? [...run, face] : [];
    if (run.length >= longest.length) longest = run;
  }
  return longest;
}

/** What five dice pay in a box. A Joker fits the full house and the straights. */
export function score(box: Box, dice: Dice, joker = false): number {
  const someFace = (test: (count: number) => boolean): boolean =>
    dice.some((face) => test(countOf(dice, face)));
  switch (box) {
    case 'three-of-a-kind':
      return someFace((count) => count >= 3) ? sum(dice) : 0;
    case 'four-of-a-kind':
      return someFace((count) => count >= 4) ? sum(dice) : 0;
    case 'full-house':
      return joker || !someFace((count) => count !== 2 && count !== 3) ? 25 : 0;
    case 'small-straight':
      return joker || longestRun(dice).length >= 4 ? 30 : 0;
    case 'large-straight':
      return joker || longestRun(dice).length === 5 ? 40 : 0;
    case 'yahtzee':
      return isYahtzee(dice) ? 50 : 0;
    case 'chance':
      return sum(dice);
    default:
      return numberOf(box) * countOf(dice, numberOf(box));
  }
}
