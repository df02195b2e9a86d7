// The `hard` computer. It tries each way to play its turn on many imagined deals, which are called
// play-outs, and picks the one that most often wins the match.

import { best } from '../../../core/lists.ts';
import { common, size } from '../rules/card-set.ts';
import { deckFor } from '../rules/deck.ts';
import type { Move } from '../rules/match.ts';
import type { OwnView } from '../rules/view.ts';
import { roundTheTable } from './chances.ts';
import { shortList, type TurnPlan } from './plans.ts';
import { PlayOuts } from './play-out.ts';
import { outs } from './quick-hand.ts';
import { mayBeInStock, ownLuck } from './seat.ts';

/**
 * For a quick rating of a discard: the points that an out is worth, and that a loose card costs.
 */
const OUT = 4;
const LOOSE_CARD = 3;
/** The quick rating of a discard counts for as much as this many play-outs. */
const WEIGHT = 14;

/**
 * A starting penalty for each discard, by how much worse it looks than the best. If the play-outs
 * can't tell two discards apart, this picks the one that a person would expect.
 */
function handicaps(view: OwnView, plans: readonly TurnPlan[]): number[] {
  const live = deckFor(view.options).set(mayBeInStock(view));
  const impressions = plans.map(
    ({ hand }) =>
      OUT * size(common(outs(hand.loose), live)) - LOOSE_CARD * size(hand.loose) - hand.points(),
  );
  const bestImpression = Math.max(...impressions);
  return plans.map(({ move }, at) =>
    move.type === 'discard' ? WEIGHT * (bestImpression - impressions[at]) : 0,
  );
}

/**
 * A race stops once it has used this many play-outs. With more rivals each is slower, so there are
 * fewer.
 */
const EFFORT = { oneRival: 3600, more: 1800 };
/** Imagining the rivals' turns for one deal takes as long as this many play-outs. */
const FUTURE = 2;
const LAP = 32;
/** A plan is dropped once it trails by this many standard errors. */
const DOUBT = 2;

/**
 * Two plans often differ only in rare deals, which a sample may have missed. So the standard error
 * assumes one more deal in which they differ by this many points.
 */
const UPSET = 15;

interface Runner {
  readonly plan: TurnPlan;
  readonly chances: number[];
  total: number;
}

function trails({ chances, total }: Runner, leader: Runner, point: number): boolean {
  let squares = (UPSET * point) ** 2;
  for (let at = 0; at < chances.length; at++) squares += (leader.chances[at] - chances[at]) ** 2;
  return leader.total - total >= DOUBT * Math.sqrt(squares);
}

/**
 * Finds the best plan. All are played out on the same cards, `LAP` deals at a time, and those that
 * fall clearly behind are dropped.
 */
export function race(view: OwnView, plans: readonly TurnPlan[]): TurnPlan {
  if (plans.length === 1) return plans[0];
  const playOuts = new PlayOuts(view, ownLuck(view));
  const effort = roundTheTable(view).length === 2 ? EFFORT.oneRival : EFFORT.more;
  const { point } = playOuts.forecast;
  let runners = handicaps(view, plans).map(
    (points, at): Runner => ({ plan: plans[at], chances: [], total: -points * point }),
  );
  for (let spent = 0; ; ) {
    for (let count = 0; count < LAP; count++) {
      playOuts.next();
      for (const runner of runners) {
        const chance = playOuts.chance(runner.plan);
        runner.chances.push(chance);
        runner.total += chance;
      }
    }
    spent += LAP * (runners.length + FUTURE);
    const leader = best(runners, ({ total }) => total);
    runners = runners.filter((runner) => runner === leader || !trails(runner, leader, point));
    const isAgreed = runners.every(({ plan }) => plan.move === leader.plan.move);
    if (isAgreed || spent >= effort) return leader.plan;
  }
}

export function hardMove(view: OwnView): Move {
  return race(view, shortList(view)).move;
}
