import { formatMove, type Move } from '../rules/match.ts';
import type { OwnView, View } from '../rules/view.ts';
import chooseMove from './computer.ts';
import { race } from './hard.ts';
import { type Loss, lossAgainst } from './judge.ts';
import { plans, shortList, type TurnPlan } from './plans.ts';
import { explain, type Reason } from './reasons.ts';
import { ownView } from './seat.ts';

export interface Advice {
  readonly move: Move;
  readonly reason: Reason;
}

/** The hint: the move that `hard` would make, and why. */
export function advise(seen: View): Advice {
  const view = ownView(seen);
  const move = chooseMove('hard', view);
  return { move, reason: explain(view, move) };
}

export interface OtherMove extends Loss {
  readonly move: Move;
}

/** The best move apart from these. It is taken from the short list, if that has any other. */
function nextBest(view: OwnView, moves: readonly Move[]): Move | undefined {
  const isOther = (plan: TurnPlan): boolean =>
    !moves.map(formatMove).includes(formatMove(plan.move));
  const others = [shortList(view), plans(view)].map((list) => list.filter(isOther));
  const candidates = others.find(({ length }) => length > 0);
  return candidates && race(view, candidates).move;
}

/** Up to two moves besides the hint, with what each would cost, the cheaper first. */
export function otherMoves(seen: View, hint: Move): OtherMove[] {
  const view = ownView(seen);
  const second = nextBest(view, [hint]);
  const third = second && nextBest(view, [hint, second]);
  return [second, third]
    .flatMap((move) => (move ? { move, ...lossAgainst(view, hint, move) } : []))
    .sort((a, b) => a.cost - b.cost);
}
