import { principleBroken } from '../../../core/principle.ts';
import type { Grade } from '../../../core/verdict.ts';
import type { Move } from '../rules/match.ts';
import type { View } from '../rules/view.ts';
import { type Explained, teach } from './advice.ts';
import { hintMove } from './hint.ts';
import { gradeOf, type Loss, lossAgainst } from './loss.ts';
import type { PrincipleId } from './principles.ts';
import { ownView } from './seat.ts';

type DecisionKind = 'taking' | 'discarding' | 'cutting';

export interface ChinchonVerdict extends Loss {
  readonly grade: Grade;
  readonly best: Move;
  readonly kind: DecisionKind;
  /** Why `best` beats the move played or, if the two were as good, why `best` is the hint. */
  readonly explained: Explained;
  readonly principle?: PrincipleId;
}

function decisionKind(best: Move, move: Move): DecisionKind {
  if (move.type === 'take') return 'taking';
  return move.type === 'cut' || best.type === 'cut' ? 'cutting' : 'discarding';
}

/** Re-entry isn't graded, because whether to play on is the player's own choice. */
export const isDecision = ({ type }: Move): boolean => type !== 'deal' && type !== 'reEntry';

/** What the coach makes of a decision, from the mover's view before it. */
export function judge(seen: View, move: Move): ChinchonVerdict {
  const view = ownView(seen);
  const best = hintMove(view);
  const loss = lossAgainst(view, best, move);
  const grade = gradeOf(loss);
  const explained = teach(view, best, grade === 'best' ? undefined : move);
  const principle = principleBroken(grade, explained);
  return { ...loss, grade, best, kind: decisionKind(best, move), explained, principle };
}
