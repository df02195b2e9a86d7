/** Faces from 1 to 6. */
export type Dice = readonly number[];

export const FACES = [1, 2, 3, 4, 5, 6];

export function countFace(dice: Dice, face: number): number {
  return dice.reduce((count, die) => (die === face ? count + 1 : count), 0);
}

export const isFiveAlike = (dice: Dice): boolean => countFace(dice, dice[0]) === 5;

export const fiveOf = (face: number): Dice => [face, face, face, face, face];

/** The longest run of faces in a row. Of two equally long, the higher. */
export function longestRun(dice: Dice): Dice {
  let longest: number[] = [];
  let run: number[] = [];
  for (const face of FACES) {
    run = dice.includes(face) ? [...run, face] : [];
    if (run.length >= longest.length) longest = run;
  }
  return longest;
}

/** Every way that `size` dice can fall, ignoring their order. */
export function everyHand(size: number): Dice[] {
  if (size === 0) return [[]];
  return everyHand(size - 1).flatMap((hand) =>
    FACES.filter((face) => face >= (hand.at(-1) ?? 1)).map((face) => [...hand, face]),
  );
}

/** A number that is the same for the same dice in any order. */
export function signature(dice: Dice): number {
  return dice.reduce((total, face) => total + (1 << (3 * face)), 0);
}
