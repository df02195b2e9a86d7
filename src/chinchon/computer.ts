import type { Level } from '../core/players.ts';
import { easyMove } from './computer/easy.ts';
import { hardMove } from './computer/hard.ts';
import { normalMove } from './computer/normal.ts';
import { ownLuck, ownView, safeCuts } from './computer/seat.ts';
import { COME_BACK, type Move, STOCK } from './moves.ts';
import type { OwnView, View } from './view.ts';

export const LEVELS: readonly Level[] = ['easy', 'normal', 'hard'];

/** No flag seats a `master` here, but an edited save can. */
const PLAYERS = { easy: easyMove, normal: normalMove, hard: hardMove, master: hardMove };

/** In rounds of the table. */
const STALEMATE = { after: 60, every: 30, lasts: 4 };

export function chooseMove(level: Level, view: View): Move {
  return playAs(PLAYERS[level], ownView(view));
}

/** What every computer does, around its own way of taking and discarding. */
export function playAs(player: (view: OwnView) => Move, view: OwnView): Move {
  // Whoever leaves can't win, so there is nothing to weigh.
  if (view.phase.name === 'reEntry') return COME_BACK;
  const move = player(view);
  if (!isStalemate(view)) return move;
  if (move.type === 'take') return STOCK;
  const [cut] = safeCuts(view, view.cuts);
  return cut
    ? { type: 'cut', card: cut.card }
    : { type: 'discard', card: view.hand[ownLuck(view)(0, 7)] };
}

/** The others may hold every card that a hand needs. Only breaking the hand up gets past that. */
function isStalemate({ turns, seats }: View): boolean {
  const rounds = turns.length / seats.filter(({ cards }) => cards > 0).length;
  return rounds >= STALEMATE.after && rounds % STALEMATE.every < STALEMATE.lasts;
}
