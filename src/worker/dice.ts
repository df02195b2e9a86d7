import type { Assets } from '../core/game.ts';
import { type Advice, advise } from '../dice/coach.ts';
import { solverFor } from '../dice/solver/solver.ts';
import type { View } from '../dice/view.ts';

export interface DiceJobs {
  diceAdvice(view: View): Advice;
}

export function diceJobs(assets: Assets): DiceJobs {
  return { diceAdvice: (view) => advise(solverFor(assets), view) };
}
