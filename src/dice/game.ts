import type { Game, Outcome } from '../core/game.ts';
import { LEVELS } from '../core/players.ts';
import { chooseMove } from './computer.ts';
import { DISPLAY_OPTIONS } from './looks.ts';
import { formatMove, type Move, parseMove } from './moves.ts';
import { RULE_SET_NAMES, RULE_SETS } from './rule-sets.ts';
import {
  type Board,
  currentSeat,
  type DiceOptions,
  isOver,
  isSudden,
  play,
  type SeededBoard,
  start,
  winningSeats,
} from './rules.ts';
import { cardTotal, type Scorecard, upperBonus, yahtzeeBonus } from './scorecard.ts';
import { MAX_TARGET, TARGET_NAMES } from './targets.ts';
import { type View, viewBoard } from './view.ts';

function feats(card: Scorecard): Record<string, number> {
  const rules = RULE_SETS[card.rules];
  return {
    ...card.boxes,
    ...(rules.upperBonus && { 'upper-bonus': upperBonus(card) }),
    ...(rules.yahtzeeBonus && { 'yahtzee-bonus': yahtzeeBonus(card) }),
  };
}

export function outcome(board: Board): Outcome {
  const scores = board.cards.map(cardTotal);
  const winners = winningSeats(board);
  const sudden = isSudden(board);
  const standings = sudden ? scores.with(winners[0], Infinity) : scores;
  return {
    finished: isOver(board),
    scores,
    winners,
    target: board.target,
    places: standings.map((own) => standings.filter((other) => other > own).length),
    feats: board.cards.map(feats),
    ...(sudden && { sudden }),
  };
}

export const DICE: Game<SeededBoard, Move, View, DiceOptions> = {
  name: 'dice',
  seats: { fewest: 1, most: 6 },
  options: {
    rules: { flag: 'rules', usual: 'hackahtzee', choices: RULE_SET_NAMES },
    target: {
      flag: 'target',
      usual: 'classic',
      choices: TARGET_NAMES,
      range: [0, MAX_TARGET],
      alone: true,
    },
  },
  displayOptions: DISPLAY_OPTIONS,
  daily: { rules: 'hackahtzee', target: 'normal' },
  levels: LEVELS,
  bestScore: 'highest',
  variant: ({ rules }) => (RULE_SETS[rules].ownRecords ? rules : undefined),
  start: ({ options, seats, seed }) => start(options, seats, seed),
  play,
  formatMove,
  parseMove,
  seatToMove: (table) => (isOver(table) ? undefined : currentSeat(table)),
  outcome,
  view: viewBoard,
  choose: chooseMove,
};
