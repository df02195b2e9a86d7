import { type RuleSet, UPPER_BONUS, UPPER_BONUS_AT } from '../scorecard.ts';
import type { Kernel } from './kernel.ts';
import { solve } from './table.ts';
import { type Tally, upperToCome } from './tally.ts';

/** What each card that can still come is worth, before its turn's first roll. */
export interface Forecast {
  readonly rules: RuleSet;
  covers(tally: Tally): boolean;
  of(tally: Tally): number;
}

/** The final score to expect under best play. A state is a stage, and lanes are upper totals. */
export function solvePoints(kernel: Kernel, rules: RuleSet, from: Tally): Forecast {
  const bonusAt = UPPER_BONUS_AT[rules];
  const table = solve(kernel, {
    rules,
    start: { state: from.stage, lowest: from.upper, highest: from.upper },
    next: (stage, ending) => stage ^ ending.flips,
    shift: (ending) => ending.upperGain,
    reward: (ending) => ending.gain,
    window: (stage) => [bonusAt - 1 - upperToCome(stage), bonusAt],
    prize: UPPER_BONUS,
  });
  return {
    rules,
    covers: ({ stage, upper }) => table.covers(stage, upper),
    of: ({ stage, upper, total }) => total + table.valueAt(stage, upper),
  };
}
