import type { Check } from '../../../core/game.ts';
import { range } from '../../../core/lists.ts';
import { type Drill, type DrillRequest, firstToApply } from '../../../core/principle.ts';
import { type Random, shuffle, stream } from '../../../core/random.ts';
import { isWorse } from '../../../core/verdict.ts';
import type { DiceOptions } from '../rules/options.ts';
import { isOver, type Move, play, type SeededBoard, start } from '../rules/play.ts';
import { isSamePlay, type Play, type Position } from '../rules/position.ts';
import { rulesFor } from '../rules/rule-sets.ts';
import { boxRule, emptyCard, write } from '../rules/scorecard.ts';
import { moveFor, viewBoard } from '../rules/view.ts';
import { findChoice, gradePoints, rankByPoints } from './choices.ts';
import { easy } from './computer.ts';
import { goesByUsual, principlesFor, pupilPlay } from './principles.ts';
import type { Solver } from './solver/solver.ts';

/** A card has at most this many boxes filled, or this many open. Those between take too long to solve. */
const EARLY = 3;
const LATE = 5;
const ROLLS_FOR_A_CARD = 30;

/** A whole game as the pupil plays it. It has no target, so only points count. */
function pupilsGame(options: DiceOptions, seed: string): SeededBoard {
  let board: SeededBoard = { ...start(options, 1, seed), target: undefined };
  while (!isOver(board)) {
    const next: Play = board.dice.length > 0 ? pupilPlay(viewBoard(board)) : { keep: [] };
    board = play(board, moveFor(next, board)) as SeededBoard;
  }
  return board;
}

/** The game with some of its boxes open again, and with no points that hang on another box. */
function withOpenBoxes(game: SeededBoard, open: number, random: Random): SeededBoard {
  const { rules } = game.cards[0];
  const turns = shuffle(game.turns, random)
    .slice(open)
    .map((turn) => ({
      ...turn,
      bonus: 0,
      points: boxRule(rules, turn.box).after ? 0 : turn.points,
    }));
  return { ...game, turns, cards: [turns.reduce(write, emptyCard(rules))] };
}

/** Whether the `answer` is the best play, and the tempting one would be a mistake. */
function isClear(solver: Solver, position: Position, answer: Play): boolean {
  const choices = rankByPoints(solver, position);
  const [best, second] = choices;
  const beginners = findChoice(choices, easy(position));
  const tempting = beginners === best ? second : beginners;
  if (!tempting || !isSamePlay(best.play, answer)) return false;
  return isWorse(gradePoints(best.expected - tempting.expected), 'fine');
}

export function dealDrill(
  solver: Solver,
  { id, options, seed }: DrillRequest<DiceOptions>,
  check: Check,
): Drill<Move> {
  const random = stream(seed, 'drill');
  const principles = principlesFor(rulesFor(options));
  const [principle] = principles.filter((each) => each.id === id);
  const game = pupilsGame(options, seed);
  for (;;) {
    check();
    // The lessons on the usual scores keep to a few boxes, whose figures can all be shown.
    const isLate = goesByUsual(id) || random(0, 1) === 0;
    const open = isLate ? random(2, LATE) : game.turns.length - random(0, EARLY);
    const board = withOpenBoxes(game, open, random);
    for (let rolls = 0; rolls < ROLLS_FOR_A_CARD; rolls++) {
      const rolled = { dice: range(5).map(() => random(1, 6)), rollsLeft: random(0, 2) };
      const position = { card: board.cards[0], ...rolled };
      const [answer] = principle.moves(position);
      const applies = answer && firstToApply(principles, position)?.id === id;
      if (!applies || !isClear(solver, position, answer)) continue;
      const state = { ...board, ...rolled };
      const first = moveFor(answer, state);
      return { state, moves: first.type === 'freeze' ? [first, { type: 'roll' }] : [first] };
    }
  }
}
