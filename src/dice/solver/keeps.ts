import { countOf, type Dice, FACES } from '../boxes.ts';

function keepsOf(size: number): Dice[] {
  if (size === 0) return [[]];
  return keepsOf(size - 1).flatMap((keep) =>
    FACES.filter((face) => face >= (keep.at(-1) ?? 1)).map((face) => [...keep, face]),
  );
}

/**
 * The 462 ways to hold up to five dice, smallest first; the last 252 are the rolls. Those with
 * as many different faces lie together, which lets the processor predict the kernel's loops.
 */
export const KEEPS: readonly Dice[] = [0, 1, 2, 3, 4, 5].flatMap((size) =>
  keepsOf(size).sort((a, b) => new Set(a).size - new Set(b).size),
);
export const FIRST_ROLL = 210;
export const ROLLS = KEEPS.slice(FIRST_ROLL);

const factorial = (n: number): number => (n <= 1 ? 1 : n * factorial(n - 1));

/** How likely each roll is, from five free dice. */
export const ODDS = ROLLS.map(
  (dice) =>
    FACES.reduce((ways, face) => ways / factorial(countOf(dice, face)), factorial(5)) / 6 ** 5,
);

const signature = (dice: Dice): number => dice.reduce((total, face) => total + 6 ** face, 0);
const INDEXES = new Map(KEEPS.map((keep, index) => [signature(keep), index]));

/** The place in `KEEPS` of some dice, in any order. */
export function indexOf(dice: Dice): number {
  return INDEXES.get(signature(dice)) as number;
}

/** For each keep short of five dice, the six keeps that one more die makes of it. */
export const WITH_ONE_MORE = KEEPS.slice(0, FIRST_ROLL).map((keep) =>
  FACES.map((face) => indexOf([...keep, face])),
);

/** For each keep, the keeps that dropping one die makes of it. */
export const WITH_ONE_LESS = KEEPS.map((keep) => [
  ...new Set(keep.map((_, dropped) => indexOf(keep.toSpliced(dropped, 1)))),
]);
