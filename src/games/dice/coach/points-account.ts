// Tells luck from skill: how a player's expected score moved with each roll and each decision.

import type { Check } from '../../../core/game.ts';
import { filledIn } from '../../../core/options.ts';
import type { GameRecord } from '../../../core/record.ts';
import type { Dice } from '../rules/dice.ts';
import { OPTIONS } from '../rules/options.ts';
import { type Move, parseMove, play, type SeededBoard, start } from '../rules/play.ts';
import { isContested, type Play } from '../rules/position.ts';
import { isPlay, playMade, type View, viewBoard } from '../rules/view.ts';
import { type Choice, findChoice, rankByPoints } from './choices.ts';
import { type DiceVerdict, judge } from './judge.ts';
import type { Solver } from './solver/solver.ts';

/** A game from its first position, with the moves that were made. */
interface PlayedGame {
  readonly start: SeededBoard;
  readonly moves: readonly Move[];
}

/** A decision that cost points, and didn't buy a better chance of winning with them. */
interface CostlyPlay {
  readonly round: number;
  readonly dice: Dice;
  readonly rollsLeft: number;
  readonly played: Play;
  readonly better: Play;
  readonly cost: number;
  /** True if the chance of winning wasn't known, so that the play may have been right to win. */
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
  /** For the JSON of `review`, costliest first. People are shown the graded mistakes instead. */
  mistakes: CostlyPlay[];
}

export function playedGame({ options, players, seed, moves }: GameRecord): PlayedGame {
  return {
    start: start(filledIn(OPTIONS, options), players.length, seed),
    moves: moves.flatMap((move) => parseMove(move) ?? []),
  };
}

/** Each roll and each written box of a game, with the view before and after it. */
function* playsIn(
  game: PlayedGame,
): Generator<{ index: number; view: View; move: Move; next: View }> {
  let board = game.start;
  for (const [index, move] of game.moves.entries()) {
    const view = viewBoard(board);
    board = play(board, move) as SeededBoard;
    if (isPlay(move)) yield { index, view, move, next: viewBoard(board) };
  }
}

interface JudgedPlay extends DiceVerdict {
  readonly round: number;
  readonly view: View;
  /** False if a computer made it in a person's place. */
  readonly isOwn: boolean;
}

/** A loss of fewer points than this isn't worth mentioning. */
const NEGLIGIBLE = 0.005;

/** Adds the points that a decision lost, either as spent on winning or as a costly play. */
function addLoss(account: PointsAccount, verdict: JudgedPlay): void {
  const { view, played, best, bestForPoints, pointsLost, isOwn } = verdict;
  const cost = Math.max(0, bestForPoints.expected - played.expected);
  account.lost += cost;
  if (cost < NEGLIGIBLE || !isOwn) return;
  if (pointsLost === 0) {
    account.forTarget += cost;
    return;
  }
  const { round, dice, rollsLeft } = view;
  const onPointsAlone = isContested(view) && verdict.cost === undefined;
  const plays = { played: played.play, better: best.play };
  account.mistakes.push({ round, dice, rollsLeft, ...plays, cost, onPointsAlone });
}

/**
 * What the rolls did for a seat, and the score to expect along the way. `check` may throw to stop.
 */
export function luckOf(
  solver: Solver,
  game: PlayedGame,
  seat: number,
  check?: Check,
): Pick<PointsAccount, 'opening' | 'luck' | 'course'> {
  solver.forPoints(game.start.cards[seat], check);
  const opening = solver.expected(game.start.cards[seat]);
  const course = [opening];
  let luck = 0;
  const choicesIn = ({ card, dice, rollsLeft }: View): Choice[] =>
    rankByPoints(solver, { card, dice, rollsLeft });
  for (const { view, move, next } of playsIn(game)) {
    if (view.seat !== seat) continue;
    solver.forPoints(view.card, check);
    const { expected } = findChoice(choicesIn(view), playMade(view, move));
    if (move.type === 'write') course.push(expected);
    else luck += choicesIn(next)[0].expected - expected;
  }
  return { opening, luck, course };
}

export interface SeatReport {
  readonly verdicts: readonly JudgedPlay[];
  readonly account: PointsAccount;
}

/** Judges every decision of a game once, in the order of play, and makes each seat's account. */
export function judgeSeats(
  solver: Solver,
  game: PlayedGame,
  isOwn: (seat: number, index: number) => boolean,
): SeatReport[] {
  const bySeat = game.start.cards.map((): JudgedPlay[] => []);
  for (const { index, view, move } of playsIn(game)) {
    const { seat, round } = view;
    const verdict = judge(solver, view, move);
    if (verdict) bySeat[seat].push({ ...verdict, round, view, isOwn: isOwn(seat, index) });
  }
  return bySeat.map((verdicts, seat) => {
    const luck = luckOf(solver, game, seat);
    const account: PointsAccount = { ...luck, lost: 0, forTarget: 0, mistakes: [] };
    for (const verdict of verdicts) addLoss(account, verdict);
    account.mistakes.sort((a, b) => b.cost - a.cost);
    return { verdicts: verdicts.filter((each) => each.isOwn), account };
  });
}
