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

/** What an out and a loose card count for, against a loose point. */
const OUT = 4;
const LOOSE_CARD = 3;
/** How many play-outs a point of that reckoning weighs as much as. */
const WEIGHT = 14;

/**
 * How far each discard starts behind the one that looks best, in points summed over play-outs.
 * Where the play-outs can't tell two apart, the one that a player would expect is then chosen.
 */
export function handicaps(view: OwnView, plans: readonly TurnPlan[]): number[] {
  const live = deckFor(view.options).set(mayBeInStock(view));
  const looks = plans.map(
    ({ hand }) =>
      OUT * size(common(outs(hand.loose), live)) - LOOSE_CARD * size(hand.loose) - hand.points(),
  );
  const bestLook = Math.max(...looks);
  return plans.map(({ move }, at) =>
    move.type === 'discard' ? WEIGHT * (bestLook - looks[at]) : 0,
  );
}

/** A race stops after the lap that brings it to this many play-outs. More rivals make each dearer. */
const EFFORT = { oneRival: 3600, more: 1800 };
/** Imagining the rivals' side of one future is as much work as this many. */
const FUTURE = 2;
const LAP = 32;
/** A plan is dropped once it trails by this many standard errors. */
const DOUBT = 2;

/** Plans often differ only in rare futures, so the doubt allows for one more, of this many points. */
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

/** Races plans over the same imagined cards, spending the effort on those that stay close. */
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
    const isSettled = runners.every(({ plan }) => plan.move === leader.plan.move);
    if (isSettled || spent >= effort) return leader.plan;
  }
}

export function hardMove(view: OwnView): Move {
  return race(view, shortList(view)).move;
}
