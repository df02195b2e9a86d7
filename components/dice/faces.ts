/** Each face's pips, numbered as on a telephone. Face 0 is a die that has not been rolled. */
const PIPS = ['', '5', '19', '159', '1379', '13579', '134679'];

/** Where each of a face's pips is, from 0 to 2 each way. */
export const pipsOf = (face: number): { across: number; down: number }[] =>
  [...PIPS[face]].map((digit) => ({
    across: (Number(digit) - 1) % 3,
    down: Math.floor((Number(digit) - 1) / 3),
  }));
