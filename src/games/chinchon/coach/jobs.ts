import type { Move } from '../rules/match.ts';
import type { View } from '../rules/view.ts';
import { type Advice, advise, explain } from './advice.ts';
import { type ChinchonVerdict, judge } from './judge.ts';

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
