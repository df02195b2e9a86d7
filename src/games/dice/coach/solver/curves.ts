import type { Check } from '../../../../core/game.ts';
import { memoize } from '../../../../core/memo.ts';
import { rulesOf } from '../../rules/rule-sets.ts';
import {
  type CardState,
  type CardSummary,
  stateOf,
  stateStage,
  stateUpper,
} from './card-summary.ts';
import { openEndings } from './endings.ts';
import type { Kernel } from './kernel.ts';
import { createRows, type Question, type Rows } from './rows.ts';
import type { Stage, Stages } from './stages.ts';

/** Item n is the chance of scoring at least n more points, when playing for just that. */
export type AtLeast = Float32Array;

export interface Curves extends Pick<Rows, 'isFull' | 'clear'> {
  /** The result may end after `upTo` points. */
  atLeast(state: CardState, upTo: number, check?: Check): AtLeast;
}

/**
 * Packs a stage with the points that the upper bonus still lacks, which count as 0 once the bonus
 * is won or out of reach.
 */
function withLack(stages: Stages, stage: Stage, lacks: number): CardState {
  return stateOf(stage, lacks > 0 && lacks <= stages.upperToCome(stage) ? lacks : 0);
}

/** Cards in the same state have the same points to come. */
export function cardState({ stages, stage, upper }: CardSummary): CardState {
  return withLack(stages, stage, (rulesOf(stages.rulesId).upperBonus?.at ?? 0) - upper);
}

/**
 * Solves the chance of reaching each score. Each row is one state, and each lane is a number of
 * points still wanted.
 */
export function solveCurves(
  kernel: Kernel,
  stages: Stages,
  maxCells?: number,
  kept?: Question['kept'],
): Curves {
  const bonus = rulesOf(stages.rulesId).upperBonus?.points ?? 0;
  const mostToCome: (stage: Stage) => number = memoize((stage) =>
    Math.max(
      0,
      ...openEndings(stages, stage).map(({ gain, flips }) => gain + mostToCome(stage ^ flips)),
    ),
  );
  const winsBonus = (lacks: number, upperGain: number): boolean => lacks > 0 && upperGain >= lacks;
  const rows = createRows(
    kernel,
    {
      stages,
      next: (state, { flips, upperGain }) =>
        withLack(stages, stateStage(state) ^ flips, stateUpper(state) - upperGain),
      shift: (state, { gain, upperGain }) =>
        -gain - (winsBonus(stateUpper(state), upperGain) ? bonus : 0),
      reward: () => 0,
      window: (state) => [
        0,
        mostToCome(stateStage(state)) + (stateUpper(state) > 0 ? bonus : 0) + 1,
      ],
      final: (wanted) => Number(wanted <= 0),
      kept,
    },
    maxCells,
  );
  return {
    isFull: rows.isFull,
    clear: rows.clear,
    // The chance of 0 more points is exactly 1, which rounding would have spoilt.
    atLeast: (state, upTo, check) =>
      new Float32Array(rows.read(state, upTo, check).values).fill(1, 0, 1),
  };
}
