import type { Dice } from './boxes.ts';
import { type Choice, choicesAt, isLikelier, type Position, positionOf } from './coach.ts';
import type { Move } from './moves.ts';
import { type DiceRecord, movesOf, replayDice } from './record.ts';
import { type Game, play, roundOf, seatOf } from './rules.ts';
import type { Solver } from './solver/solver.ts';
import type { Play } from './solver/turn.ts';

export interface Mistake {
  readonly round: number;
  readonly dice: Dice;
  readonly rollsLeft: number;
  readonly played: Play;
  readonly better: Play;
  readonly cost: number;
  /** It came too early to solve for the target, so it may have been right for that. */
  readonly onPointsAlone: boolean;
}

/** One player's game, in which `opening + luck − lost` is the final score. */
export interface Review {
  opening: number;
  luck: number;
  lost: number;
  /** The part of `lost` that bought a better chance at the target, and was no mistake. */
  forTarget: number;
  /** The expected final score at the start and after each turn. */
  course: number[];
  /** Costliest first. */
  mistakes: Mistake[];
}

const NEGLIGIBLE = 0.005;

function playOf(move: Move, { dice, frozen }: Game): Play {
  return move.type === 'write'
    ? { box: move.box }
    : { keep: frozen.map((slot) => dice[slot]).sort() };
}

const choiceOf = (choices: Choice[], play: Play): Choice =>
  choices.find((choice) => JSON.stringify(choice.play) === JSON.stringify(play)) as Choice;

/** Whether a play did more for the target than the play for points, if that can be known yet. */
function servedTarget(solver: Solver, position: Position, played: Play): boolean | 'unknown' {
  const { card, target } = position;
  if (target !== undefined && !solver.forTarget(card, target)) return 'unknown';
  const choices = choicesAt(solver, position);
  return isLikelier(choiceOf(choices, played), choices[0]);
}

export function reviewGame(solver: Solver, record: DiceRecord): Review[] {
  const opening = replayDice({ ...record, moves: [] });
  const forPoints = (game: Game): Choice[] =>
    choicesAt(solver, { ...positionOf(game), target: undefined });
  const [{ expected }] = forPoints(opening);
  const reviews = opening.cards.map(
    (): Review => ({
      opening: expected,
      luck: 0,
      lost: 0,
      forTarget: 0,
      course: [expected],
      mistakes: [],
    }),
  );

  let after = opening;
  for (const move of movesOf(record)) {
    const game = after;
    after = play(game, move) as Game;
    if (move.type === 'freeze') continue;
    const review = reviews[seatOf(game)];
    const choices = forPoints(game);
    const [better] = choices;
    const played = choiceOf(choices, playOf(move, game));
    const cost = Math.max(0, better.expected - played.expected);
    review.lost += cost;
    if (move.type === 'roll') review.luck += forPoints(after)[0].expected - played.expected;
    else review.course.push(played.expected);

    if (cost < NEGLIGIBLE) continue;
    const served = servedTarget(solver, positionOf(game), played.play);
    if (served === true) review.forTarget += cost;
    else {
      const { dice, rollsLeft } = game;
      const round = roundOf(game);
      review.mistakes.push({
        round,
        dice,
        rollsLeft,
        played: played.play,
        better: better.play,
        cost,
        onPointsAlone: served === 'unknown',
      });
    }
  }
  for (const { mistakes } of reviews) mistakes.sort((a, b) => b.cost - a.cost);
  return reviews;
}
