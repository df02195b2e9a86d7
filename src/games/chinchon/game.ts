import type { Game } from '../../core/game.ts';
import { chooseMove, LEVELS } from './coach/computer.ts';
import { formatPadMove, type PadMove, parsePadMove } from './pad/moves.ts';
import { type Pad, playPad, seatToEnter } from './pad/rules.ts';
import { DEAL, formatMove, type Match, type Move, parseMove, seatToMove } from './rules/match.ts';
import { type ChinchonOptions, DISPLAY_OPTIONS, OPTIONS } from './rules/options.ts';
import { outcome, play, start } from './rules/play.ts';
import { startStandings } from './rules/standings.ts';
import { type View, view } from './rules/view.ts';

export const CHINCHON: Game<Match, Move, View, ChinchonOptions> = {
  name: 'chinchon',
  seats: { fewest: 2, most: 4 },
  options: OPTIONS,
  displayOptions: DISPLAY_OPTIONS,
  levels: LEVELS,
  bestScore: 'lowest',
  start,
  play,
  formatMove,
  parseMove,
  seatToMove,
  nextHand: DEAL,
  outcome,
  view,
  choose: chooseMove,
};

export const CHINCHON_PAD: Game<Pad, PadMove, Pad, ChinchonOptions> = {
  name: CHINCHON.name,
  pad: true,
  seats: CHINCHON.seats,
  options: CHINCHON.options,
  levels: [],
  bestScore: CHINCHON.bestScore,
  start({ options, seats }) {
    const standings = startStandings(seats);
    return { options, standings, sheet: [], entries: standings.seats.map(() => null) };
  },
  play: playPad,
  formatMove: formatPadMove,
  parseMove: parsePadMove,
  seatToMove: (pad) => pad.standings.asked.at(0) ?? seatToEnter(pad),
  outcome,
  view: (pad) => pad,
  choose() {
    throw new Error('No computer sits at a pad');
  },
};
