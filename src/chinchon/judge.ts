import { range, sum } from '../core/lists.ts';
import { type Grade, gradeBy } from '../core/verdict.ts';
import { chanceOnComingBack } from './computer/chances.ts';
import { race } from './computer/hard.ts';
import { type Plan, plansFor } from './computer/plans.ts';
import { PlayOuts } from './computer/play-out.ts';
import { ownLuck, ownView } from './computer/seat.ts';
import { chooseMove } from './computer.ts';
import { formatMove, type Move } from './moves.ts';
import type { OwnView, View } from './view.ts';

export type Decision = 'taking' | 'discarding' | 'cutting' | 'reEntry';

export interface Verdict {
  /** The chance of winning the match that the move gives up, from 0 to 1. */
  readonly cost: number;
  readonly grade: Grade;
  readonly best: Move;
  readonly kind: Decision;
}

const GRADE_STEPS = [0.0001, 0.005, 0.015, 0.04];

/** Each trial imagines its own deals, so the spread of the trials shows all the sampling noise. */
const TRIALS = 8;
const PLAY_OUTS = 160;
/** In standard errors. Noise alone passes this once in forty, with eight trials. */
const NOISE = 2.36;

function gap(playOuts: PlayOuts, better: Plan, worse: Plan): number {
  const gaps = range(PLAY_OUTS).map(() => {
    playOuts.next();
    return playOuts.chance(better) - playOuts.chance(worse);
  });
  return sum(gaps) / PLAY_OUTS;
}

/** The chance of winning that a move gives up against the best, or 0 if noise could explain it. */
export function costAgainst(view: OwnView, best: Move, move: Move): number {
  if (formatMove(move) === formatMove(best)) return 0;
  if (view.phase.name === 'reEntry') return chanceOnComingBack(view, view.phase.total);
  const [better, worse] = [best, move].map((each) => race(view, plansFor(view, each)));
  const random = ownLuck(view, 'judge');
  const gaps = range(TRIALS).map(() => gap(new PlayOuts(view, random), better, worse));
  const mean = sum(gaps) / TRIALS;
  const error = Math.sqrt(sum(gaps.map((each) => (each - mean) ** 2)) / (TRIALS - 1) / TRIALS);
  return mean > NOISE * error ? Math.min(1, mean) : 0;
}

function decision(best: Move, move: Move): Decision {
  if (move.type === 'reEntry') return 'reEntry';
  if (move.type === 'take') return 'taking';
  return move.type === 'cut' || best.type === 'cut' ? 'cutting' : 'discarding';
}

/** What `hard` makes of a legal move, from the mover's view before it. */
export function judge(seen: View, move: Move): Verdict {
  const view = ownView(seen);
  const best = chooseMove('hard', view);
  const cost = costAgainst(view, best, move);
  return { cost, grade: gradeBy(GRADE_STEPS, cost), best, kind: decision(best, move) };
}
