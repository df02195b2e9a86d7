import type { Level } from '../../../core/players.ts';
import type { Move } from '../rules/match.ts';
import type { View } from '../rules/view.ts';
import { type Advice, adviceFor, advise } from './advice.ts';
import chooseMove from './computer.ts';
import { type ChinchonVerdict, judge } from './judge.ts';

/** A verdict, with the hint that the player could have had. */
export interface ExplainedVerdict extends ChinchonVerdict {
  readonly advice: Advice;
}

export type ChinchonJobs = {
  move(asked: { level: Level; view: View }): Move;
  advice(view: View): Advice;
  verdict(asked: { view: View; move: Move }): ExplainedVerdict;
};

export const chinchonJobs = (): ChinchonJobs => ({
  move: ({ level, view }) => chooseMove(level, view),
  advice: (view) => advise(view),
  verdict({ view, move }) {
    const verdict = judge(view, move);
    return { ...verdict, advice: adviceFor(view, verdict.best) };
  },
});
