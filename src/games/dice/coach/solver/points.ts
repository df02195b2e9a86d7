import type { Check } from '../../../../core/game.ts';
import { ruleSet } from '../../rules/rule-sets.ts';
import { bonusForUpper } from '../../rules/scorecard.ts';
import { type CardSummary, joinState, stateStage } from './card-summary.ts';
import type { Kernel } from './kernel.ts';
import { createRows, type Question, type Rows } from './rows.ts';
import type { Stages } from './stages.ts';

export interface Points {
  /** The points still to come from a card between turns, under best play for points. */
  toCome(card: CardSummary, check?: Check): number;
  readonly rows: Rows;
}

/**
 * Solves the expected score. Each row is one stage, and each lane is an upper total. The upper
 * bonus is added once the card is full.
 */
export function solvePoints(kernel: Kernel, stages: Stages, kept?: Question['kept']): Points {
  const { rules, allOpen, upperToCome } = stages;
  const bonusAt = ruleSet(rules).upperBonus?.at ?? 0;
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
    kept,
  });
  function toCome({ stage, upper }: CardSummary, check?: Check): number {
    const { first, values } = rows.read(joinState(stage, 0), Infinity, check);
    const lane = Math.min(Math.max(upper - first, 0), values.length - 1);
    return values[lane] - bonusForUpper(rules, upper);
  }
  return { toCome, rows };
}
