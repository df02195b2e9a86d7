import { bonusForUpper, cardTotal, type Scorecard, upperTotal } from '../../rules/scorecard.ts';
import type { Ending } from './endings.ts';
import { type Stage, type Stages, stagesIn } from './stages.ts';

/** As much of a scorecard as matters to the rest of its game. */
export interface CardSummary {
  readonly stages: Stages;
  readonly stage: Stage;
  readonly upper: number;
  readonly total: number;
}

export function summarizeCard(card: Scorecard): CardSummary {
  const stages = stagesIn(card.rulesId);
  return { stages, stage: stages.fromCard(card), upper: upperTotal(card), total: cardTotal(card) };
}

export function countOpen({ stages, stage }: Pick<CardSummary, 'stages' | 'stage'>): number {
  let count = 0;
  for (let open = stage & stages.allOpen; open; open &= open - 1) count++;
  return count;
}

/** A text that is the same for cards with the same summary. */
export function cardKey(card: Scorecard): string {
  const { stage, upper, total } = summarizeCard(card);
  return `${card.rulesId} ${stage} ${upper} ${total}`;
}

export function after({ stages, stage, upper, total }: CardSummary, ending: Ending): CardSummary {
  const raised = upper + ending.upperGain;
  const bonus = bonusForUpper(stages.rulesId, raised) - bonusForUpper(stages.rulesId, upper);
  return { stages, stage: stage ^ ending.flips, upper: raised, total: total + ending.gain + bonus };
}

/** A stage packed with the points that the upper bonus lacks. `solvePoints` always packs 0. */
export type CardState = number;

/** Above any upper total that can matter. */
const UPPERS = 256;

export const stateOf = (stage: Stage, upper: number): CardState => stage * UPPERS + upper;
export const stateStage = (state: CardState): Stage => Math.floor(state / UPPERS);
export const stateUpper = (state: CardState): number => state % UPPERS;
