import { type Advice, advise, explain } from '../chinchon/coach.ts';
import { type ChinchonVerdict, judge } from '../chinchon/judge.ts';
import type { Move } from '../chinchon/moves.ts';
import type { View } from '../chinchon/view.ts';

export interface ChinchonJobs {
  chinchonAdvice(view: View): Advice;
  chinchonVerdict(asked: { view: View; move: Move }): { verdict: ChinchonVerdict; advice: Advice };
}

export const chinchonJobs = (): ChinchonJobs => ({
  chinchonAdvice: (view) => advise(view),
  chinchonVerdict({ view, move }) {
    const verdict = judge(view, move);
    return { verdict, advice: explain(view, verdict.best) };
  },
});
