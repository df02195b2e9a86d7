import { type Grade, gradeBy, isWorse } from '../../../core/verdict.ts';
import type { Move } from '../rules/play.ts';
import type { Play, Position } from '../rules/position.ts';
import { isDecision, playMade, type View } from '../rules/view.ts';
import { type Choice, findChoice, isLikelier, rankByPoints, rankToWin } from './choices.ts';
import { comparePlays, type DecisionKind, type Reason } from './reasons.ts';
import type { Solver } from './solver/solver.ts';

export interface DiceVerdict {
  readonly played: Choice;
  /** The hint, which it is graded against. */
  readonly best: Choice;
  readonly bestForPoints: Choice;
  /** The chance of winning given up, from 0 to 1. Without the book it isn't known. */
  readonly cost: number | undefined;
  /** The expected points given up against `best`, if any. */
  readonly points: number;
  readonly grade: Grade;
  /**
   * True if the grade goes by points, because the game was as good as settled or the chance wasn't
   * known.
   */
  readonly onPoints: boolean;
  readonly kind: DecisionKind;
  /** Why `best` is better, unless the play was as good. */
  readonly reason?: Reason;
}

export const gradeChance = (lost: number): Grade => gradeBy([0.001, 0.01, 0.025, 0.06], lost);
export const gradePoints = (lost: number): Grade => gradeBy([0.1, 1.5, 3.5, 8], lost);

/** A game counts as settled if the chance of winning is within this of 0 or 1. */
const SETTLED = 0.05;

/** For a legal play, in a position that has more than one. */
export function judgePlay(solver: Solver, position: Position, play: Play): DiceVerdict {
  const forPoints = rankByPoints(solver, position);
  const [best, runnerUp] = rankToWin(forPoints);
  const played = findChoice(forPoints, play);
  const winning = solver.forWinning(position);
  const lost = isLikelier(best, played) ? best.chance - played.chance : 0;
  const points = Math.max(0, best.expected - played.expected);
  const settled = best.chance < SETTLED || played.chance > 1 - SETTLED;
  // In a settled game the play gets the worse of its two grades, so that throwing away a slim
  // chance is still a mistake.
  const onPoints = settled && !isWorse(gradeChance(lost), gradePoints(points));
  const grade = onPoints ? gradePoints(points) : gradeChance(lost);
  const plan = (!onPoints && winning) || solver.forPoints(position.card);
  const other = played === best ? runnerUp.play : play;
  const [kind, reason] = comparePlays(plan, position, best.play, other);
  const cost = winning && lost;
  return {
    played,
    best,
    bestForPoints: forPoints[0],
    cost,
    points,
    grade,
    onPoints,
    kind,
    ...(grade !== 'best' && { reason }),
  };
}

/** The verdict on a legal move, if it was a decision. */
export function judge(solver: Solver, view: View, move: Move): DiceVerdict | undefined {
  return isDecision(view, move) ? judgePlay(solver, view, playMade(view, move)) : undefined;
}
