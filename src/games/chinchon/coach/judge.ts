import { range, sum } from '../../../core/lists.ts';
import { type Grade, gradeBy } from '../../../core/verdict.ts';
import { formatMove, type Move } from '../rules/match.ts';
import type { OwnView, View } from '../rules/view.ts';
import { chanceOnComingBack } from './chances.ts';
import chooseMove from './computer.ts';
import { race } from './hard.ts';
import { plansFor, type TurnPlan } from './plans.ts';
import { PlayOuts } from './play-out.ts';
import { ownLuck, ownView } from './seat.ts';

type DecisionKind = 'taking' | 'discarding' | 'cutting' | 'reEntry';

export interface ChinchonVerdict {
  /** The chance of winning the match that the move gives up, from 0 to 1. */
  readonly cost: number;
  readonly grade: Grade;
  readonly best: Move;
  readonly kind: DecisionKind;
}

const GRADE_STEPS = [0.0001, 0.005, 0.015, 0.04];

/**
 * Each batch of play-outs samples its own deals, so the spread between batches shows all the
 * sampling noise.
 */
const BATCHES = 8;
const PLAY_OUTS = 160;
/**
 * A gap must be this many standard errors to count. With eight batches, noise alone gets that far
 * once in forty times.
 */
const NOISE = 2.36;

function gap(playOuts: PlayOuts, better: TurnPlan, worse: TurnPlan): number {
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
  const gaps = range(BATCHES).map(() => gap(new PlayOuts(view, random), better, worse));
  const mean = sum(gaps) / BATCHES;
  const error = Math.sqrt(sum(gaps.map((each) => (each - mean) ** 2)) / (BATCHES - 1) / BATCHES);
  return mean > NOISE * error ? Math.min(1, mean) : 0;
}

function decisionKind(best: Move, move: Move): DecisionKind {
  if (move.type === 'reEntry') return 'reEntry';
  if (move.type === 'take') return 'taking';
  return move.type === 'cut' || best.type === 'cut' ? 'cutting' : 'discarding';
}

/** What `hard` makes of a legal move, from the mover's view before it. */
export function judge(seen: View, move: Move): ChinchonVerdict {
  const view = ownView(seen);
  const best = chooseMove('hard', view);
  const cost = costAgainst(view, best, move);
  return { cost, grade: gradeBy(GRADE_STEPS, cost), best, kind: decisionKind(best, move) };
}
