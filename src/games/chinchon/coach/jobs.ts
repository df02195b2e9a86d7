import type { Level } from '../../../core/players.ts';
import type { Move } from '../rules/match.ts';
import type { View } from '../rules/view.ts';
import { type Advice, advise, type OtherMove, otherMoves } from './advice.ts';
import chooseMove from './computer.ts';
import { type ChinchonVerdict, judge } from './judge.ts';
import { explain, type Reason } from './reasons.ts';
import { ownView } from './seat.ts';

/** A verdict, with why its best move is better than the one played. */
export interface ExplainedVerdict extends ChinchonVerdict {
  readonly reason: Reason;
}

export type ChinchonJobs = {
  move(asked: { level: Level; view: View }): Move;
  advice(view: View): Advice;
  otherMoves(asked: { view: View; hint: Move }): OtherMove[];
  verdict(asked: { view: View; move: Move }): ExplainedVerdict;
};

export const chinchonJobs = (): ChinchonJobs => ({
  move: ({ level, view }) => chooseMove(level, view),
  advice: (view) => advise(view),
  otherMoves: ({ view, hint }) => otherMoves(view, hint),
  verdict({ view, move }) {
    const verdict = judge(view, move);
    const played = verdict.grade === 'best' ? undefined : move;
    return { ...verdict, reason: explain(ownView(view), verdict.best, played) };
  },
});
