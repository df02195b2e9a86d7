import { firstToApply, type Teaching, teachingAgainst } from '../../../core/principle.ts';
import { formatMove, type Move } from '../rules/match.ts';
import type { OwnView, View } from '../rules/view.ts';
import { race } from './hard.ts';
import { hintMove, teachingFor } from './hint.ts';
import { type Loss, lossAgainst } from './loss.ts';
import { plans, shortList, type TurnPlan } from './plans.ts';
import { PRINCIPLES, type PrincipleId } from './principles.ts';
import { explain, type Reason } from './reasons.ts';
import { ownView } from './seat.ts';

export interface Explained extends Teaching<PrincipleId> {
  readonly reason: Reason;
}

export interface Advice extends Explained {
  readonly move: Move;
}

/** The principle and the reason for a move. Given `played`, they say why it beats that move. */
export function teach(view: OwnView, move: Move, played?: Move): Explained {
  const teaching = teachingFor(view, move);
  const byPupil = teaching.breaks && firstToApply(PRINCIPLES, view)?.move;
  const reason = explain(view, move, played ?? byPupil);
  // No principle is cited for a cut with no loose card, or for passing up a cut that would go over
  // the limit. The reason is enough.
  if (reason.type === 'overLimit' || ('cut' in reason && reason.cut.kind !== 'oneLoose'))
    return { reason };
  return { reason, ...(played ? teachingAgainst(teaching, teachingFor(view, played)) : teaching) };
}

export function advise(seen: View): Advice {
  const view = ownView(seen);
  const move = hintMove(view);
  return { move, ...teach(view, move) };
}

export interface OtherMove extends Loss {
  readonly move: Move;
}

/** The best move that isn't among `moves`. It comes from `shortList`, if that has any such move. */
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
