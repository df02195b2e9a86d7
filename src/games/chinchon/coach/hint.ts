import { firstToApply, type Teaching, teachingOf } from '../../../core/principle.ts';
import { isMistake } from '../../../core/verdict.ts';
import { formatMove, type Move } from '../rules/match.ts';
import type { OwnView } from '../rules/view.ts';
import chooseMove from './computer.ts';
import { gradeOf, lossAgainst } from './loss.ts';
import { PRINCIPLES, type PrincipleId } from './principles.ts';

export const teachingFor = (view: OwnView, move: Move): Teaching<PrincipleId> =>
  teachingOf(PRINCIPLES, view, (each) => formatMove(each) === formatMove(move));

/**
 * The move that the principles give, unless `hard` shows it to be a mistake. Left to itself, the
 * noise of that search would have it contradict itself from one turn to the next.
 */
export function hintMove(view: OwnView): Move {
  const found = chooseMove('hard', view);
  const byPupil = teachingFor(view, found).breaks && firstToApply(PRINCIPLES, view)?.move;
  if (!byPupil) return found;
  return isMistake({ grade: gradeOf(lossAgainst(view, found, byPupil)) }) ? found : byPupil;
}
