import { principleBroken } from '../../../core/principle.ts';
import {
  type Grade,
  givesUpLastChance,
  isMistake,
  isSettled,
  isWorse,
  worseOf,
} from '../../../core/verdict.ts';
import type { Move } from '../rules/play.ts';
import { offerIn, type Play, type Position } from '../rules/position.ts';
import { bonusLacks, boxRule } from '../rules/scorecard.ts';
import { isDecision, playMade, type View } from '../rules/view.ts';
import {
  type Choice,
  findChoice,
  gradeChance,
  gradePoints,
  isLikelier,
  rankByPoints,
  rankForHint,
} from './choices.ts';
import type { PrincipleId } from './principles.ts';
import type { Solver } from './solver/solver.ts';
import { type Explained, teach } from './teaching.ts';

/**
 * What a decision was about: which dice to freeze, whether to stop rolling, which box, which box to
 * zero, or the upper bonus.
 */
type DecisionKind = 'freeze' | 'stop' | 'box' | 'zero' | 'bonus';

export interface DiceVerdict {
  readonly played: Choice;
  /** The play that `played` is graded against: the hint, or the long shot if the player took it. */
  readonly best: Choice;
  readonly bestForPoints: Choice;
  /** The chance of winning given up, from 0 to 1. Without the book it isn't known. */
  readonly cost: number | undefined;
  /** The expected points given up against `best`, if any. */
  readonly points: number;
  /** The expected points given up against `bestForPoints`, or 0 if that was done to win. */
  readonly pointsLost: number;
  readonly grade: Grade;
  /**
   * True if the grade goes by points, because the game was as good as settled or the chance wasn't
   * known.
   */
  readonly onPoints: boolean;
  readonly kind: DecisionKind;
  /** Why `best` is better, unless the play was as good. */
  readonly explained?: Explained;
  readonly principle?: PrincipleId;
}

/** A choice of box is about the upper bonus if it gains this many points toward it. */
const BONUS_EDGE = 3;

function decisionKind(position: Position, better: Play, other: Play): DecisionKind {
  if ('keep' in better || 'keep' in other)
    return 'keep' in better && 'keep' in other ? 'freeze' : 'stop';
  const entries = [better, other].map(({ box }) => offerIn(position, box));
  // Three of every face is about what the bonus needs.
  const [ownSurplus, otherSurplus] = entries.map(({ box, points }) => {
    const { face } = boxRule(position.card.rulesId, box);
    return face ? points - 3 * face : 0;
  });
  const zeros = entries.filter(({ points }) => points === 0).length;
  if (zeros < 2 && bonusLacks(position.card) && ownSurplus - otherSurplus >= BONUS_EDGE)
    return 'bonus';
  return zeros > 0 ? 'zero' : 'box';
}

/** For a legal play, in a position that has more than one. */
export function judgePlay(solver: Solver, position: Position, play: Play): DiceVerdict {
  const forPoints = rankByPoints(solver, position);
  const [bestForPoints] = forPoints;
  const { choices, longShot } = rankForHint(solver, position, forPoints);
  const played = findChoice(forPoints, play);
  // Whoever takes the long shot is playing to win, which is as right as the hint.
  const isLongShot =
    longShot && isLikelier(longShot, bestForPoints) && !isLikelier(longShot, played);
  const best = isLongShot ? longShot : choices[0];
  const runnerUp = choices.find((each) => each !== best) as Choice;
  const lost = isLikelier(best, played) ? best.chance - played.chance : 0;
  const points = Math.max(0, best.expected - played.expected);
  const least = !longShot && givesUpLastChance(best.chance, played.chance) ? 'doubtful' : 'best';
  const byChance = worseOf(gradeChance(lost), least);
  const onPoints = isSettled(best.chance, played.chance) && !isWorse(byChance, gradePoints(points));
  const grade = onPoints ? gradePoints(points) : byChance;
  // A careless play can gain a little chance by accident. To count as playing to win, it must
  // gain at least half as much as the hint does.
  const playedToWin =
    best !== bestForPoints &&
    played.chance >= (best.chance + bestForPoints.chance) / 2 &&
    !isMistake({ grade });
  const explained = grade === 'best' ? undefined : teach(solver, position, [best], played);
  return {
    played,
    best,
    bestForPoints,
    cost: solver.forWinning(position) && lost,
    points,
    pointsLost: playedToWin ? 0 : Math.max(0, bestForPoints.expected - played.expected),
    grade,
    onPoints,
    kind: decisionKind(position, best.play, played === best ? runnerUp.play : play),
    explained,
    principle: principleBroken(grade, explained),
  };
}

/** The verdict on a legal move, if it was a decision. */
export function judge(solver: Solver, view: View, move: Move): DiceVerdict | undefined {
  return isDecision(view, move) ? judgePlay(solver, view, playMade(view, move)) : undefined;
}
