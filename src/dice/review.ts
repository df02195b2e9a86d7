import type { Terms } from '../core/game.ts';
import { type Choice, isLikelier, rankByPoints } from './choices.ts';
import { NEGLIGIBLE } from './coach.ts';
import type { Dice } from './dice.ts';
import type { Move } from './moves.ts';
import { isContested, isSamePlay, type Play } from './position.ts';
import { type Board, type Options, play, start, type Table } from './rules.ts';
import type { Solver } from './solver/solver.ts';
import { viewBoard } from './view.ts';

export interface Mistake {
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
export interface Review {
  opening: number;
  luck: number;
  lost: number;
  /** The part of `lost` that bought a better chance of winning, and was no mistake. */
  forTarget: number;
  /** The expected final score at the start and after each turn. */
  course: number[];
  /** Costliest first. */
  mistakes: Mistake[];
}

function playMade(move: Move, { dice, frozen }: Board): Play {
  return move.type === 'write'
    ? { box: move.box }
    : { keep: frozen.map((slot) => dice[slot]).sort() };
}

export function reviewGame(
  solver: Solver,
  { options, seats, seed }: Terms<Options>,
  moves: readonly Move[],
): Review[] {
  let after = start(options, seats, seed);
  const opening = solver.expected(after.cards[0]);
  const reviews = after.cards.map(
    (): Review => ({ opening, luck: 0, lost: 0, forTarget: 0, course: [opening], mistakes: [] }),
  );
  for (const move of moves) {
    const view = viewBoard(after);
    after = play(after, move) as Table;
    if (move.type === 'freeze') continue;
    const review = reviews[view.seat];
    const choices = rankByPoints(solver, view);
    const [better] = choices;
    const played = choices.find((choice) =>
      isSamePlay(choice.play, playMade(move, view)),
    ) as Choice;
    const cost = Math.max(0, better.expected - played.expected);
    review.lost += cost;
    if (move.type === 'write') review.course.push(played.expected);
    else review.luck += rankByPoints(solver, viewBoard(after))[0].expected - played.expected;

    if (cost < NEGLIGIBLE) continue;
    if (isLikelier(played, better)) review.forTarget += cost;
    else {
      const { round, dice, rollsLeft } = view;
      const onPointsAlone = isContested(view) && !solver.forWinning(view);
      review.mistakes.push({
        round,
        dice,
        rollsLeft,
        played: played.play,
        better: better.play,
        cost,
        onPointsAlone,
      });
    }
  }
  for (const { mistakes } of reviews) mistakes.sort((a, b) => b.cost - a.cost);
  return reviews;
}
