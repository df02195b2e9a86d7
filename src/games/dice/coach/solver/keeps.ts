import { countFace, type Dice, everyHand, FACES, signature } from '../../rules/dice.ts';

/**
 * A keep is a set of dice that a player holds. There are 462 of up to five dice. The last 252 have
 * all five, and so are also the possible rolls.
 */
export const KEEPS = 462;
export const FIRST_ROLL = 210;
export const ROLLS = KEEPS - FIRST_ROLL;

interface Keeps {
  readonly rolls: readonly Dice[];
  /** How likely each roll is, from five free dice. */
  readonly odds: readonly number[];
  /** For each keep short of five dice, the six keeps that one more die makes of it. */
  readonly withOneMore: readonly number[][];
  /** For each keep, the keeps that dropping one die makes of it. */
  readonly withOneLess: readonly number[][];
  /** The number of the keep that some dice are, in any order. */
  find(dice: Dice): number;
}

const factorial = (n: number): number => (n <= 1 ? 1 : n * factorial(n - 1));

function listKeeps(): Keeps {
  // Keeps with the same number of different faces are put together. The kernel's loops then have
  // predictable lengths, which makes them faster.
  const all = [0, 1, 2, 3, 4, 5].flatMap((size) =>
    everyHand(size).sort((a, b) => new Set(a).size - new Set(b).size),
  );
  const numbers = new Map(all.map((keep, number) => [signature(keep), number]));
  const find = (dice: Dice): number => numbers.get(signature(dice)) as number;
  const rolls = all.slice(FIRST_ROLL);
  return {
    rolls,
    odds: rolls.map(
      (dice) =>
        FACES.reduce((ways, face) => ways / factorial(countFace(dice, face)), factorial(5)) /
        6 ** 5,
    ),
    withOneMore: all.slice(0, FIRST_ROLL).map((keep) => FACES.map((face) => find([...keep, face]))),
    withOneLess: all.map((keep) => [
      ...new Set(keep.map((_, dropped) => find(keep.toSpliced(dropped, 1)))),
    ]),
    find,
  };
}

let listed: Keeps | undefined;

export function keeps(): Keeps {
  listed ??= listKeeps();
  return listed;
}
