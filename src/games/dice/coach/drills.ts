import type { Check } from '../../../core/game.ts';
import { range } from '../../../core/lists.ts';
import { type Drill, type DrillRequest, firstToApply } from '../../../core/principle.ts';
import { type Random, stream } from '../../../core/random.ts';
import { isWorse } from '../../../core/verdict.ts';
import type { DiceOptions } from '../rules/options.ts';
import { type Move, play, type SeededBoard, start } from '../rules/play.ts';
import { isSamePlay, type Play } from '../rules/position.ts';
import { RULE_SETS, rulesFor } from '../rules/rule-sets.ts';
import { openBoxes } from '../rules/scorecard.ts';
import { moveFor, viewBoard } from '../rules/view.ts';
import { gradePoints, rankByPoints } from './choices.ts';
import { goesByUsual, principlesFor, pupilPlay } from './principles.ts';
import type { Solver } from './solver/solver.ts';

/** A card has at most this many boxes filled, or this many open. Those between take too long to solve. */
const EARLY = 3;
const LATE = 6;
const ROLLS_FOR_A_CARD = 200;

/** A card as the pupil leaves it with so many boxes open. It has no target, so only points count. */
function boardWith(options: DiceOptions, seed: string, open: number): SeededBoard {
  let board: SeededBoard = { ...start(options, 1, seed), target: undefined };
  while (openBoxes(board.cards[0]).length > open) {
    const next: Play = board.dice.length > 0 ? pupilPlay(viewBoard(board)) : { keep: [] };
    board = play(board, moveFor(next, board)) as SeededBoard;
  }
  return board;
}

/** It keeps the lessons on the usual scores to a few boxes, whose figures can all be shown. */
const openBoxesFor = (id: string, boxes: number, random: Random): number =>
  goesByUsual(id) || random(0, 1) ? random(3, LATE) : boxes - random(0, EARLY);

/** Rolls until the principle gives the best play, and every other play would be a mistake. */
export function dealDrill(
  solver: Solver,
  { id, options, seed }: DrillRequest<DiceOptions>,
  check: Check,
): Drill<Move> {
  const random = stream(seed, 'drill');
  const rules = rulesFor(options);
  const principles = principlesFor(rules);
  const [principle] = principles.filter((each) => each.id === id);
  for (let cards = 0; ; cards++) {
    const open = openBoxesFor(id, RULE_SETS[rules].boxes.length, random);
    const board = boardWith(options, `${seed}/${cards}`, open);
    for (let rolls = 0; rolls < ROLLS_FOR_A_CARD; rolls++) {
      check();
      const rolled = { dice: range(5).map(() => random(1, 6)), rollsLeft: random(0, 2) };
      const position = { card: board.cards[0], ...rolled };
      const [answer] = principle.moves(position);
      if (!answer || firstToApply(principles, position)?.id !== id) continue;
      const [best, second] = rankByPoints(solver, position);
      const isClear = second && isWorse(gradePoints(best.expected - second.expected), 'fine');
      if (!isClear || !isSamePlay(best.play, answer)) continue;
      const state = { ...board, ...rolled };
      const first = moveFor(answer, state);
      return { state, moves: first.type === 'freeze' ? [first, { type: 'roll' }] : [first] };
    }
  }
}
