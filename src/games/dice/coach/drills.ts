import type { Check } from '../../../core/game.ts';
import { range } from '../../../core/lists.ts';
import { memoizeLast } from '../../../core/memo.ts';
import { type Drill, type DrillRequest, firstToApply } from '../../../core/principle.ts';
import { shuffle, stream } from '../../../core/random.ts';
import { isMistake } from '../../../core/verdict.ts';
import type { DiceOptions } from '../rules/options.ts';
import { emptyBoard, isOver, type Move, play, type SeededBoard, type Turn } from '../rules/play.ts';
import { isSamePlay, type Play, type Position } from '../rules/position.ts';
import { type RulesId, rulesIdFor, rulesOf } from '../rules/rule-sets.ts';
import type { BestPlay } from '../rules/rules.ts';
import { boxRule, emptyCard, write } from '../rules/scorecard.ts';
import { moveFor, viewBoard } from '../rules/view.ts';
import { findChoice, gradePoints, rankByPoints } from './choices.ts';
import { easy } from './computer.ts';
import { goesByUsual, principlesFor, pupilPlay } from './principles.ts';
import type { Solver } from './solver/solver.ts';

/**
 * A drill's card has at most `EARLY` boxes filled, or at most `LATE` open. Cards in between take
 * too long to solve.
 */
const EARLY = 3;
const LATE = 5;
const CARDS_FROM_A_GAME = 20;
const ROLLS_FOR_A_CARD = 30;
/**
 * The search gives up after this many cards, since on a family's card a principle may never apply.
 * The rule sets need far fewer.
 */
const MOST_CARDS = 1500;

/** A whole game as the pupil plays it. It has no target, so only points count. */
function pupilsGame(rulesId: RulesId, { usual }: BestPlay, seed: string): SeededBoard {
  let board: SeededBoard = { ...emptyBoard(rulesId, 1), usual, seed };
  while (!isOver(board)) {
    const next: Play =
      board.dice.length > 0 ? pupilPlay({ ...viewBoard(board), usual }) : { keep: [] };
    board = play(board, moveFor(next, board)) as SeededBoard;
  }
  return board;
}

/**
 * A board with only these turns played. Bonuses and boxes that depend on another box score zero,
 * since that other box may be open.
 */
function boardAfter(game: SeededBoard, turns: readonly Turn[]): SeededBoard {
  const { rulesId } = game.cards[0];
  const entries = turns.map(({ box, points }) => ({
    box,
    points: boxRule(rulesId, box).after ? 0 : points,
    bonus: 0,
  }));
  return { ...game, turns: [], cards: [entries.reduce(write, emptyCard(rulesId))] };
}

/** The play that would tempt a beginner, if it is a mistake and the `answer` is the best. */
function temptingPlay(
  solver: Solver,
  position: Position,
  id: string,
  answer: Play,
): Play | undefined {
  const beginners = easy(position);
  const isObvious = isSamePlay(beginners, answer);
  // There is nothing to learn from a box that pays most anyway, unless the lesson is to stop there.
  if (isObvious && 'box' in answer && id !== 'hard-box') return undefined;
  const choices = rankByPoints(solver, position);
  const [best, second] = choices;
  const tempting = isObvious ? second : findChoice(choices, beginners);
  if (!tempting || !isSamePlay(best.play, answer)) return undefined;
  const grade = gradePoints(best.expected - tempting.expected);
  return isMistake({ grade }) ? tempting.play : undefined;
}

export function dealDrill(
  solver: Solver,
  { id, options, seed }: DrillRequest<DiceOptions>,
  check: Check,
): Drill<Move> | undefined {
  const random = stream(seed, 'drill');
  const rulesId = rulesIdFor(options);
  const { boxes, rolls, isTopDown } = rulesOf(rulesId);
  const bestPlay = solver.bestPlay(rulesId, check);
  const principles = principlesFor(rulesId);
  const [principle] = principles.filter((each) => each.id === id);
  const gameNumber = memoizeLast(
    (number: number) => pupilsGame(rulesId, bestPlay, `${seed}/${number}`),
    String,
  );
  for (let cards = 0; cards < MOST_CARDS; cards++) {
    check();
    const game = gameNumber(Math.floor(cards / CARDS_FROM_A_GAME));
    // A lesson on the usual scores gets a late card, so that every open box's figure can be shown.
    const isLate = goesByUsual(id) || random(0, 1) === 0;
    const turns = isTopDown
      ? game.turns.slice(0, random(0, boxes.length - 1))
      : isLate
        ? shuffle(game.turns, random).slice(random(2, LATE))
        : game.turns.slice(0, Math.min(random(0, EARLY), boxes.length - 1));
    const board = boardAfter(game, turns);
    for (let tries = 0; tries < ROLLS_FOR_A_CARD; tries++) {
      const rolled = { dice: range(5).map(() => random(1, 6)), rollsLeft: random(0, rolls - 1) };
      const position = { card: board.cards[0], usual: bestPlay.usual, ...rolled };
      const [answer] = principle.moves(position);
      const applies = answer && firstToApply(principles, position)?.id === id;
      const tempting = applies && temptingPlay(solver, position, id, answer);
      if (!tempting) continue;
      const state = { ...board, ...rolled };
      const first = moveFor(answer, state);
      const moves: Move[] = first.type === 'freeze' ? [first, { type: 'roll' }] : [first];
      return { state, moves, decoy: moveFor(tempting, state) };
    }
  }
  return undefined;
}
