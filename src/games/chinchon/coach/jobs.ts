import type { Level } from '../../../core/players.ts';
import type { Move } from '../rules/match.ts';
import type { View } from '../rules/view.ts';
import { type Advice, advise, type OtherMove, otherMoves } from './advice.ts';
import chooseMove from './computer.ts';
import { dealDrill } from './drills.ts';
import { type ChinchonVerdict, judge } from './judge.ts';

export type ChinchonJobs = {
  move(asked: { level: Level; view: View }): Move;
  advice(view: View): Advice;
  otherMoves(asked: { view: View; hint: Move }): OtherMove[];
  verdict(asked: { view: View; move: Move }): ChinchonVerdict;
  drill: typeof dealDrill;
};

export const chinchonJobs = (): ChinchonJobs => ({
  move: ({ level, view }) => chooseMove(level, view),
  advice: advise,
  otherMoves: ({ view, hint }) => otherMoves(view, hint),
  verdict: ({ view, move }) => judge(view, move),
  drill: dealDrill,
});
