import type { GameConfig } from '../../../core/game.ts';
import { errorRate, isWorse } from '../../../core/verdict.ts';
import type { Dice } from '../rules/dice.ts';
import { type DiceOptions, type Move, play, type SeededBoard, start } from '../rules/play.ts';
import { isContested, isSamePlay, type Play } from '../rules/position.ts';
import { playMade, type View, viewBoard } from '../rules/view.ts';
import { findChoice, NEGLIGIBLE, rankByPoints } from './choices.ts';
import { type DiceVerdict, judge } from './judge.ts';
import { outlook, prepare } from './outlook.ts';
import type { Check } from './solver/rows.ts';
import type { Solver } from './solver/solver.ts';

export interface JudgedPlay extends DiceVerdict {
  /** How many of the game's moves came before it. */
  readonly move: number;
  readonly round: number;
}

/** A decision that cost points, and didn't spend them on winning. */
export interface CostlyPlay {
  readonly round: number;
  readonly dice: Dice;
  readonly rollsLeft: number;
  readonly played: Play;
  readonly better: Play;
  readonly cost: number;
  /** There was no chance of winning to judge it by, so it may have been right for that. */
  readonly onPointsAlone: boolean;
}

/** One player's game, in which `opening + luck − lost` is the final score. */
export interface PointsAccount {
  opening: number;
  luck: number;
  lost: number;
  /** The part of `lost` that bought a better chance of winning, and was no mistake. */
  forTarget: number;
  /** The expected final score at the start and after each turn. */
  course: number[];
  /** Costliest first. */
  mistakes: CostlyPlay[];
  /** Every one that had a choice, in the order of play. */
  decisions: JudgedPlay[];
  /** Their mean cost. */
  errorRate: number | undefined;
  /** The chance of winning at the start, after each round, and where the game stopped. */
  chances: (number | undefined)[];
}

/** Books the points that a decision cost, as spent on winning or as a mistake. */
function charge(
  solver: Solver,
  review: PointsAccount,
  view: View,
  { played, best, grade }: DiceVerdict,
): void {
  const [forPoints] = rankByPoints(solver, view);
  const cost = Math.max(0, forPoints.expected - played.expected);
  review.lost += cost;
  if (cost < NEGLIGIBLE) return;
  // Blind play can stumble on a slightly better chance, so it must get most of the hint's gain.
  const gained =
    !isSamePlay(best.play, forPoints.play) && played.chance >= (best.chance + forPoints.chance) / 2;
  if (gained && !isWorse(grade, 'fine')) review.forTarget += cost;
  else {
    const { round, dice, rollsLeft } = view;
    const onPointsAlone = isContested(view) && !solver.forWinning(view);
    review.mistakes.push({
      round,
      dice,
      rollsLeft,
      played: played.play,
      better: best.play,
      cost,
      onPointsAlone,
    });
  }
}

function openReview(opening: number): PointsAccount {
  return {
    opening,
    luck: 0,
    lost: 0,
    forTarget: 0,
    course: [opening],
    mistakes: [],
    decisions: [],
    errorRate: 0,
    chances: [],
  };
}

/** Each seat's review of some legal moves. `check` may throw to stop it. */
export function reviewGame(
  solver: Solver,
  { options, seats, seed }: GameConfig<DiceOptions>,
  moves: readonly Move[],
  check: Check = () => {},
): PointsAccount[] {
  let table = start(options, seats, seed);
  const reviews = table.cards.map((card) => openReview(solver.expected(card)));
  function noteChances(view: View): void {
    if (!view.over) prepare(solver, view, check);
    const { chances } = outlook(solver, view);
    for (const [seat, review] of reviews.entries()) review.chances.push(chances?.[seat]);
  }

  for (const [number, move] of moves.entries()) {
    const view = viewBoard(table);
    table = play(table, move) as SeededBoard;
    if (move.type === 'freeze') continue;
    check();
    prepare(solver, view, check);
    if (view.seat === 0 && view.dice.length === 0) noteChances(view);

    const review = reviews[view.seat];
    const { expected } = findChoice(rankByPoints(solver, view), playMade(view, move));
    if (move.type === 'write') review.course.push(expected);
    else review.luck += rankByPoints(solver, viewBoard(table))[0].expected - expected;
    const verdict = judge(solver, view, move);
    if (!verdict) continue;
    review.decisions.push({ move: number, round: view.round, ...verdict });
    charge(solver, review, view, verdict);
  }
  noteChances(viewBoard(table));

  return reviews.map((review) => ({
    ...review,
    mistakes: review.mistakes.sort((a, b) => b.cost - a.cost),
    errorRate: errorRate(review.decisions),
  }));
}
