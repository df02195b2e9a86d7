import { firstToApply, type Teaching, teachingOf } from '../../../core/principle.ts';
import { formatMove, type Move } from '../rules/match.ts';
import type { OwnView } from '../rules/view.ts';
import chooseMove from './computer.ts';
import { lossAgainst } from './loss.ts';
import { PRINCIPLES, type PrincipleId } from './principles.ts';

export const teachingFor = (view: OwnView, move: Move): Teaching<PrincipleId> =>
  teachingOf(PRINCIPLES, view, (each) => formatMove(each) === formatMove(move));

/**
 * The move of `hard`, unless the principles give one that it can't show to be worse. Otherwise the
 * noise of its search would have it contradict itself from one turn to the next.
 */
export function hintMove(view: OwnView): Move {
  const found = chooseMove('hard', view);
  const usual = teachingFor(view, found).breaks && firstToApply(PRINCIPLES, view)?.move;
  return usual && lossAgainst(view, found, usual).cost === 0 ? usual : found;
}
