import type { Check } from '../../../../core/game.ts';
import { rulesOf } from '../../rules/rule-sets.ts';
import { bonusForUpper } from '../../rules/scorecard.ts';
import { type CardSummary, stateOf, stateStage } from './card-summary.ts';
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
  const { rulesId, allOpen, upperToCome } = stages;
  const bonusAt = rulesOf(rulesId).upperBonus?.at ?? 0;
  const rows = createRows(kernel, {
    stages,
    next: (state, { flips }) => stateOf(stateStage(state) ^ flips, 0),
    shift: (_, { upperGain }) => upperGain,
    reward: ({ gain }) => gain,
    window(state) {
      const toCome = upperToCome(stateStage(state));
      const last = Math.min(bonusAt, upperToCome(allOpen) - toCome);
      return [Math.min(Math.max(0, bonusAt - 1 - toCome), last), last];
    },
    final: (upper) => bonusForUpper(rulesId, upper),
    kept,
  });
  function toCome({ stage, upper }: CardSummary, check?: Check): number {
    const { first, values } = rows.read(stateOf(stage, 0), Infinity, check);
    const lane = Math.min(Math.max(upper - first, 0), values.length - 1);
    return values[lane] - bonusForUpper(rulesId, upper);
  }
  return { toCome, rows };
}
