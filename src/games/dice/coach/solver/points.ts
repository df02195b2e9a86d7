import { RULE_SETS } from '../../rules/rule-sets.ts';
import { bonusForUpper } from '../../rules/scorecard.ts';
import { type CardSummary, joinState, stateStage } from './card-summary.ts';
import type { Kernel } from './kernel.ts';
import { type Check, createRows } from './rows.ts';
import type { Stages } from './stages.ts';

/** The points still to come from a card between turns, under best play for points. */
export type PointsToCome = (tally: CardSummary, check?: Check) => number;

/** A row is a stage, and its lanes are upper totals. The upper bonus is paid on the full card. */
export function solvePoints(kernel: Kernel, stages: Stages): PointsToCome {
  const { rules, allOpen, upperToCome } = stages;
  const bonusAt = RULE_SETS[rules].upperBonus?.at ?? 0;
  const rows = createRows(kernel, {
    stages,
    next: (state, { flips }) => joinState(stateStage(state) ^ flips, 0),
    shift: (_, { upperGain }) => upperGain,
    reward: ({ gain }) => gain,
    window(state) {
      const toCome = upperToCome(stateStage(state));
      const last = Math.min(bonusAt, upperToCome(allOpen) - toCome);
      return [Math.min(Math.max(0, bonusAt - 1 - toCome), last), last];
    },
    final: (upper) => bonusForUpper(rules, upper),
  });
  return ({ stage, upper }, check) => {
    const { first, values } = rows.read(joinState(stage, 0), Infinity, check);
    const lane = Math.min(Math.max(upper - first, 0), values.length - 1);
    return values[lane] - bonusForUpper(rules, upper);
  };
}
