import type { Text } from '../text/text.ts';

/** A command's answer, both for a program and for a person. */
export interface Report {
  readonly json: object;
  lines(text: Text): string[];
}

/** Enough decimals for the solver's exact figures, and none of the floating-point dust. */
export const rounded = (number: number): number => Number(number.toFixed(6));
