import { range, sum } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import {
  type Grade,
  givesUpLastChance,
  gradeBy,
  isSettled,
  worseOf,
} from '../../../core/verdict.ts';
import { formatMove, type Move } from '../rules/match.ts';
import type { OwnView } from '../rules/view.ts';
import { race } from './hard.ts';
import { plansFor, type TurnPlan } from './plans.ts';
import { PlayOuts } from './play-out.ts';
import { ownLuck } from './seat.ts';

/** What a move gives up against the best. */
export interface Loss {
  /** The chance of winning the match that is lost, from 0 to 1. */
  readonly cost: number;
  /** The loss in points, which is set only if the match is as good as won or lost. */
  readonly points?: number;
  readonly isLastChance?: boolean;
}

const GRADE_STEPS = [0.0001, 0.005, 0.015, 0.04];
const POINT_STEPS = [0.1, 1, 2.5, 6];

export function gradeOf({ cost, points = 0, isLastChance }: Loss): Grade {
  const byChance = worseOf(gradeBy(GRADE_STEPS, cost), isLastChance ? 'doubtful' : 'best');
  return worseOf(byChance, gradeBy(POINT_STEPS, points));
}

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

const mean = (numbers: readonly number[]): number => sum(numbers) / numbers.length;

/** Each plan's chance of winning, on the same cards. */
function playBatch(playOuts: PlayOuts, plans: readonly TurnPlan[]): number[] {
  const results = range(PLAY_OUTS).map(() => {
    playOuts.next();
    return plans.map((plan) => playOuts.chance(plan));
  });
  return plans.map((_, plan) => mean(results.map((result) => result[plan])));
}

/**
 * The gap between two plans in points, if the first gains any. Near the limit a point can be worth
 * anything, so they are played out as if every total were 0.
 */
function pointsApart(
  view: OwnView,
  plans: readonly TurnPlan[],
  random: Random,
): number | undefined {
  const fromZero = { ...view, seats: view.seats.map((seat) => ({ ...seat, total: 0 })) };
  const playOuts = new PlayOuts(fromZero, random);
  const [better, worse] = playBatch(playOuts, plans);
  const points = (better - worse) / playOuts.forecast.point;
  return points >= 0.05 ? points : undefined;
}

const bestPlans = (view: OwnView, moves: readonly Move[]): TurnPlan[] =>
  moves.map((each) => race(view, plansFor(view, each)));

/** A quick estimate of the chance that a move gives up: one batch, with no test for noise. */
export function roughCost(view: OwnView, best: Move, move: Move): number {
  const [better, worse] = playBatch(
    new PlayOuts(view, ownLuck(view, 'rough')),
    bestPlans(view, [best, move]),
  );
  return better - worse;
}

/** What `move` gives up against `best`. The cost is 0 if sampling noise could explain the gap. */
export function lossAgainst(view: OwnView, best: Move, move: Move): Loss {
  if (formatMove(move) === formatMove(best)) return { cost: 0 };
  const plans = bestPlans(view, [best, move]);
  const random = ownLuck(view, 'judge');
  const batches = range(BATCHES).map(() => playBatch(new PlayOuts(view, random), plans));
  const [better, worse] = [0, 1].map((plan) => mean(batches.map((chances) => chances[plan])));
  const gap = better - worse;
  const squares = batches.map(([first, second]) => (first - second - gap) ** 2);
  if (gap <= NOISE * Math.sqrt(mean(squares) / (BATCHES - 1))) return { cost: 0 };

  const isLastChance = givesUpLastChance(better, worse);
  const inPoints = isSettled(better, worse) && !isLastChance;
  return {
    cost: Math.min(1, gap),
    points: inPoints ? pointsApart(view, plans, random) : undefined,
    isLastChance,
  };
}
