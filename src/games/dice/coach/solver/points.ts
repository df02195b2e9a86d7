import type { Check } from '../../../../core/game.ts';
import { RULE_SETS } from '../../rules/rule-sets.ts';
import { bonusForUpper } from '../../rules/scorecard.ts';
import { type CardSummary, joinState, stateStage } from './card-summary.ts';
import type { Kernel } from './kernel.ts';
import { createRows } from './rows.ts';
import type { Stages } from './stages.ts';

/** The points still to come from a card between turns, under best play for points. */
type PointsToCome = (card: CardSummary, check?: Check) => number;

/**
 * Solves the expected score. Each row is one stage, and each lane is an upper total. The upper
 * bonus is added once the card is full.
 */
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
