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
 * The move that the principles give, unless `hard`'s search shows it to be a mistake. The search is
 * noisy, so hints taken from it alone would contradict each other from one turn to the next.
 */
export function hintMove(view: OwnView): Move {
  const found = chooseMove('hard', view);
  const byPupil = teachingFor(view, found).breaks && firstToApply(PRINCIPLES, view)?.move;
  if (!byPupil) return found;
  return isMistake({ grade: gradeOf(lossAgainst(view, found, byPupil)) }) ? found : byPupil;
}
