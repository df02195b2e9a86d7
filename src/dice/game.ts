import type { Game, Outcome } from '../core/game.ts';
import { LEVELS } from '../core/players.ts';
import { chooseMove } from './computer.ts';
import { LOOKS } from './looks.ts';
import { formatMove, type Move, parseMove } from './moves.ts';
import { RULE_SETS, RULES } from './rule-sets.ts';
import {
  type Board,
  currentSeat,
  isOver,
  isSudden,
  type Options,
  play,
  start,
  type Table,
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

export const DICE: Game<Table, Move, View, Options> = {
  name: 'dice',
  seats: { fewest: 1, most: 6 },
  options: {
    rules: { flag: 'rules', usual: 'hackahtzee', choices: RULES },
    target: {
      flag: 'target',
      usual: 'classic',
      choices: TARGET_NAMES,
      range: [0, MAX_TARGET],
      alone: true,
    },
  },
  looks: LOOKS,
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
