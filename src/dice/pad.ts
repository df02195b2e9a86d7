// The scorecards of a game that is played with real dice.
import type { Game, Outcome } from '../core/game.ts';
import { everyHand, isServed } from './dice.ts';
import { DICE, outcome } from './game.ts';
import { formatPadMove, type PadMove, parsePadMove } from './pad-moves.ts';
import { type BoxId, RULE_SETS } from './rule-sets.ts';
import { type Board, currentSeat, type DiceOptions, emptyBoard, endTurn, isOver } from './rules.ts';
import {
  type BoxScore,
  forcedJoker,
  gainOf,
  legalBoxes,
  legalScores,
  openBoxes,
  possiblePoints,
  type Scorecard,
  score,
} from './scorecard.ts';
import { type View, viewBoard } from './view.ts';

export type PadRefusal =
  'noDice' | 'boxTaken' | 'joker' | 'noSuchPoints' | 'noBonus' | 'bonusDue' | 'gameOver';

const HANDS = everyHand(5);

/** Every entry that some dice would make in an open box, the lowest first and bonuses last. */
export function possibleScores(card: Scorecard, box: BoxId): BoxScore[] {
  const distinct = new Map<number, BoxScore>();
  for (const rule of RULE_SETS[card.rules].boxes.filter(({ id }) => id === box)) {
    for (const dice of HANDS) {
      if (forcedJoker(card, dice) && !legalBoxes(card, dice).includes(rule)) continue;
      for (const served of [false, true]) {
        const entry = score(card, dice, rule, served);
        distinct.set(gainOf(entry), entry);
      }
    }
  }
  return [...distinct.values()].sort((a, b) => gainOf(a) - gainOf(b));
}

function scored(
  card: Scorecard,
  box: BoxId,
  points: number,
  bonus: boolean,
): BoxScore | PadRefusal {
  const paying = possibleScores(card, box).filter((entry) => entry.points === points);
  const entry = paying.find((each) => each.bonus > 0 === bonus);
  if (entry) return entry;
  if (paying.length > 0) return bonus ? 'noBonus' : 'bonusDue';
  return possiblePoints(card, box).includes(points) ? 'joker' : 'noSuchPoints';
}

function written(card: Scorecard, box: BoxId, { dice, rollsLeft }: Board): BoxScore | PadRefusal {
  if (dice.length === 0) return 'noDice';
  return legalScores(card, dice, isServed(rollsLeft)).find((each) => each.box === box) ?? 'joker';
}

function play(board: Board, move: PadMove): Board | PadRefusal {
  if (isOver(board)) return 'gameOver';
  if (move.type === 'dice') return { ...board, dice: move.dice, rollsLeft: move.rollsLeft };
  const card = board.cards[currentSeat(board)];
  if (!openBoxes(card).includes(move.box)) return 'boxTaken';
  const entry =
    move.type === 'write'
      ? written(card, move.box, board)
      : scored(card, move.box, move.points, move.bonus);
  return typeof entry === 'string' ? entry : endTurn(board, entry);
}

/** A player alone has no target on a pad, and so nothing to win. */
function padOutcome(board: Board): Outcome {
  return { ...outcome(board), ...(board.cards.length === 1 && { winners: [] }) };
}

/** Whether it matters to the score that the dice were the turn's first roll. */
export const paysServed = ({ rules }: Pick<View, 'rules'>): boolean =>
  RULE_SETS[rules].boxes.some(({ served }) => served);

export const DICE_PAD: Game<Board, PadMove, View, Pick<DiceOptions, 'rules'>> = {
  name: DICE.name,
  pad: true,
  seats: DICE.seats,
  options: { rules: DICE.options.rules },
  levels: [],
  bestScore: DICE.bestScore,
  variant: ({ rules }) => DICE.variant?.({ rules, target: DICE.options.target.usual }),
  start: ({ options, seats }) => emptyBoard(options.rules, seats),
  play,
  formatMove: formatPadMove,
  parseMove: parsePadMove,
  seatToMove: (board) => (isOver(board) ? undefined : currentSeat(board)),
  outcome: padOutcome,
  view: viewBoard,
  choose() {
    throw new Error('No computer sits at a pad');
  },
};
