import type { Game } from '../../core/game.ts';
import { LEVELS } from '../../core/players.ts';
import { chooseMove } from './coach/computer.ts';
import { formatPadMove, type PadMove, padOutcome, parsePadMove, playPad } from './pad/rules.ts';
import { DISPLAY_OPTIONS } from './rules/options.ts';
import {
  type Board,
  currentSeat,
  type DiceOptions,
  emptyBoard,
  formatMove,
  isOver,
  type Move,
  outcome,
  parseMove,
  play,
  type SeededBoard,
  start,
} from './rules/play.ts';
import { MAX_TARGET, TARGET_NAMES } from './rules/rule-set.ts';
import { RULE_SET_NAMES, RULE_SETS } from './rules/rule-sets.ts';
import { type View, viewBoard } from './rules/view.ts';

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

export const DICE_PAD: Game<Board, PadMove, View, Pick<DiceOptions, 'rules'>> = {
  name: DICE.name,
  pad: true,
  seats: DICE.seats,
  options: { rules: DICE.options.rules },
  levels: [],
  bestScore: DICE.bestScore,
  variant: ({ rules }) => DICE.variant?.({ rules, target: DICE.options.target.usual }),
  start: ({ options, seats }) => emptyBoard(options.rules, seats),
  play: playPad,
  formatMove: formatPadMove,
  parseMove: parsePadMove,
  seatToMove: (board) => (isOver(board) ? undefined : currentSeat(board)),
  outcome: padOutcome,
  view: viewBoard,
  choose() {
    throw new Error('No computer sits at a pad');
  },
};
