// What all score pads have in common. Correcting an earlier entry is a move like any other, so it
// is saved at once and can be undone.

import type { Undo, UndoContext } from './game.ts';
import { sum } from './lists.ts';

/** A new seat comes after the others. A seat that is dropped stays on the pad, and can `return`. */
export type SeatMove =
  { readonly type: 'addSeat' } | { readonly type: 'drop' | 'return'; readonly seat: number };

export const ADD_SEAT: SeatMove = { type: 'addSeat' };

const ADD_SEAT_TEXT = 'join';

export const isSeatMove = (move: { readonly type: string }): move is SeatMove =>
  ['addSeat', 'drop', 'return'].includes(move.type);

export const formatSeatMove = (move: SeatMove): string =>
  move.type === 'addSeat' ? ADD_SEAT_TEXT : `${move.type} ${move.seat + 1}`;

export function parseSeatMove(text: string): SeatMove | undefined {
  const [, type, seat] = /^(drop|return) ([1-9])$/.exec(text) ?? [];
  if (type === 'drop' || type === 'return') return { type, seat: Number(seat) - 1 };
  return text === ADD_SEAT_TEXT ? ADD_SEAT : undefined;
}

/** How many seats some moves add. */
export const countAddedSeats = (moves: readonly string[]): number =>
  moves.filter((move) => move === ADD_SEAT_TEXT).length;

/** The limit on a pad's corrections. Each recomputes every score, which slows opening a save. */
export const MOST_CHANGES = 200;

/** A pad's mistakes are slips in typing, so anyone may take back any entry. */
export const undoAnyEntry = (_: object, { moves }: UndoContext<unknown>): Undo | string =>
  moves.length > 0 ? { count: 1 } : 'nothingToUndo';

/** The value of typed points: a number, or a sum such as `6+6+5`. */
export const addUp = (typed: string): number => sum(typed.split('+').map(Number));
