import type { Game } from '../../core/game.ts';
import { undoAnyEntry } from '../../core/pad.ts';
import chooseMove from './coach/computer.ts';
import { formatPadMove, type PadMove, parsePadMove } from './pad/moves.ts';
import { droppedSeats, type Pad, playPad, seatDue, startPad } from './pad/rules.ts';
import { DEAL, formatMove, type Match, type Move, parseMove, seatToMove } from './rules/match.ts';
import { type ChinchonOptions, DISPLAY_OPTIONS, OPTIONS } from './rules/options.ts';
import { outcome, play, start, undoLastMove } from './rules/play.ts';
import { isIn } from './rules/standings.ts';
import { type View, view } from './rules/view.ts';
import { chinchonWords } from './words/words.ts';

export const CHINCHON: Game<Match, Move, View, ChinchonOptions> = {
  name: 'chinchon',
  words: (text) => chinchonWords(text).game,
  seats: { fewest: 2, most: 4 },
  options: OPTIONS,
  displayOptions: DISPLAY_OPTIONS,
  levels: ['easy', 'normal', 'pupil', 'hard'],
  bestScore: 'lowest',
  start,
  play,
  formatMove,
  parseMove,
  seatToMove,
  nextHand: DEAL,
  isOut: ({ standings }, seat) => !isIn(standings.seats[seat]),
  undo: undoLastMove,
  outcome,
  view,
  choose: chooseMove,
};

export const CHINCHON_PAD: Game<Pad, PadMove, Pad, ChinchonOptions> = {
  name: CHINCHON.name,
  pad: true,
  words: (text) => chinchonWords(text).padGame,
  seats: { fewest: 2, most: 8 },
  options: CHINCHON.options,
  levels: [],
  bestScore: CHINCHON.bestScore,
  start: ({ options, seats }) => startPad(options, seats),
  play: playPad,
  formatMove: formatPadMove,
  parseMove: parsePadMove,
  seatToMove: seatDue,
  writesFor: (pad, move) =>
    move.type === 'mend' || move.type === 'chinchon' ? move.seat : seatDue(pad),
  undo: undoAnyEntry,
  outcome: (pad) => ({ ...outcome(pad), dropped: droppedSeats(pad) }),
  view: (pad) => pad,
};
