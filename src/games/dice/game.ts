import type { Game } from '../../core/game.ts';
import { areOwn, nameOfRules } from '../../core/own-rules.ts';
import { undoAnyEntry } from '../../core/pad.ts';
import { LEVELS } from '../../core/players.ts';
import { CARD_FIELDS } from './card-file.ts';
import chooseMove from './coach/computer.ts';
import { formatPadMove, type PadMove, parsePadMove } from './pad/moves.ts';
import { type Pad, type PadView, padOutcome, playPad, startPad, writesFor } from './pad/rules.ts';
import { DISPLAY_OPTIONS, type DiceOptions, OPTIONS, RULE_OPTIONS } from './rules/options.ts';
import {
  type Board,
  currentSeat,
  formatMove,
  isOver,
  type Move,
  outcome,
  parseMove,
  play,
  type SeededBoard,
  start,
  undoLastBox,
} from './rules/play.ts';
import {
  RULE_SETS,
  type RuleOptions,
  type RulesId,
  ruleSetName,
  rulesIdFor,
  rulesOf,
  scoresItsOwnWay,
} from './rules/rule-sets.ts';
import { type View, viewBoard } from './rules/view.ts';
import { diceWords } from './words/words.ts';

const seatToMove = (board: Board): number | undefined =>
  isOver(board) ? undefined : currentSeat(board);

/** A family's card has records of its own, for each setting of its switches. */
function variant(options: RuleOptions): string | undefined {
  const { rules } = options;
  if (areOwn(rules)) return rulesIdFor(options);
  return RULE_SETS[ruleSetName(rules)].ownRecords ? rules : undefined;
}

/** Goes by the rules' name and scoring, so that renaming a box keeps the records. */
const recordsKey = (rulesId: RulesId): string =>
  `${nameOfRules(rulesId)} ${areOwn(rulesId) && rulesOf(rulesId).scoring}`;

export const DICE: Game<SeededBoard, Move, View, DiceOptions> = {
  name: 'dice',
  words: (text) => diceWords(text).game,
  seats: { fewest: 1, most: 6 },
  options: OPTIONS,
  displayOptions: DISPLAY_OPTIONS,
  daily: { rules: 'hackahtzee', target: 'normal' },
  levels: LEVELS,
  bestScore: 'highest',
  // The trend is in points, because the chance that a move loses depends on the number of players.
  trend: 'pointsLost',
  variant,
  recordsKey,
  ownFields: CARD_FIELDS,
  start: ({ options, seats, seed }) => start(options, seats, seed),
  play,
  formatMove,
  parseMove,
  seatToMove,
  isPreparation: ({ type }) => type === 'freeze',
  awaitsSetupMove: ({ awaitedTarget }) => awaitedTarget !== undefined,
  needsStudy: ({ rulesId }) => scoresItsOwnWay(rulesId),
  undo: undoLastBox,
  timeToUndo: 4000,
  outcome,
  view: viewBoard,
  choose: chooseMove,
};

export const DICE_PAD: Game<Pad, PadMove, PadView, RuleOptions> = {
  name: DICE.name,
  pad: true,
  words: (text) => diceWords(text).padGame,
  seats: DICE.seats,
  options: RULE_OPTIONS,
  displayOptions: DISPLAY_OPTIONS,
  levels: [],
  bestScore: DICE.bestScore,
  variant,
  recordsKey,
  ownFields: CARD_FIELDS,
  start: ({ options, seats }) => startPad(rulesIdFor(options), seats),
  play: playPad,
  formatMove: formatPadMove,
  parseMove: parsePadMove,
  seatToMove,
  isPreparation: ({ type }) => type === 'dice',
  // Alone on a pad there is nothing to win, and so no chances to work out.
  needsStudy: ({ rulesId, cards }) => scoresItsOwnWay(rulesId) && cards.length > 1,
  writesFor,
  undo: undoAnyEntry,
  outcome: padOutcome,
  view: (pad) => ({ ...viewBoard(pad), ...pad }),
};
