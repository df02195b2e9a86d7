import type { Game, Outcome } from '../core/game.ts';
import { chooseMove, LEVELS } from './computer.ts';
import { DISPLAY_OPTIONS } from './looks.ts';
import { type Match, type PlayedHand, seatToMove } from './match.ts';
import { DEAL, formatMove, type Move, parseMove } from './moves.ts';
import { type ChinchonOptions, OPTIONS } from './options.ts';
import { play, start } from './rules.ts';
import { places, type Standings } from './standings.ts';
import { type View, view } from './view.ts';

type ScoredHands = readonly (Pick<PlayedHand, 'scores'> & Partial<PlayedHand>)[];

function countFeats(sheet: ScoredHands, seat: number): Record<string, number> {
  const cuts = sheet.filter(({ cutter }) => cutter === seat);
  return {
    hands: sheet.filter(({ scores }) => scores[seat] !== null).length,
    cuts: cuts.length,
    minusTens: cuts.filter(({ kind }) => kind === 'allMelded').length,
    chinchones: cuts.filter(({ kind }) => kind === 'chinchon').length,
  };
}

export function outcome({
  standings,
  sheet,
}: {
  standings: Standings;
  sheet: ScoredHands;
}): Outcome {
  const { seats, winner } = standings;
  return {
    finished: winner !== undefined,
    scores: seats.map(({ total }) => total),
    winners: winner === undefined ? [] : [winner],
    places: places(standings),
    feats: seats.map((_, seat) => countFeats(sheet, seat)),
  };
}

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
