import { useMemo } from 'react';
import { seatsFrom } from '../../src/core/lists.ts';
import { leaders } from '../../src/games/chinchon/rules/standings.ts';
import { lastLine, totalBefore, type View } from '../../src/games/chinchon/rules/view.ts';
import { chinchonWords } from '../../src/games/chinchon/words/words.ts';
import type { TableView } from '../../src/live/table-view.ts';
import { figure, nameOf } from '../../src/words/format.ts';
import type { Words } from '../../src/words/words.ts';
import { useText } from '../context.ts';
import { bad, bar, block, bold, seatColor, seatMark, seatPaint } from '../paint.ts';

/** A player as the table shows them. */
export interface SeatInfo {
  readonly name: string;
  readonly badge: number;
  readonly total: number;
  readonly leads: boolean;
  readonly toMove: boolean;
  /** The hand in which they went out. */
  readonly outIn: number | undefined;
}

/** A player's symbol and name. With `brief`, the leader gets a star without the word "leads". */
export function nameLine(
  text: Words,
  { name, badge, toMove, leads }: SeatInfo,
  brief = false,
): string {
  const marked = `${seatMark(badge)} ${name}`;
  const star = brief ? ' ★' : ` ★ ${chinchonWords(text).leads}`;
  const painted = toMove ? block(seatColor(badge))(`▸ ${marked} `) : seatPaint(badge).bold(marked);
  return painted + (leads ? bold(star) : '');
}

/** A total, and a bar for how far it has gone toward the limit. */
export function totalLine(
  { total, badge }: SeatInfo,
  limit: number,
  width: number,
  label = '',
): string {
  const figures = `${figure(total)}/${limit} `;
  const room = Math.max(1, width - label.length - figures.length);
  return (
    label + bold(figures) + bar(total / limit, room, total > limit * 0.8 ? bad : seatPaint(badge))
  );
}

/**
 * The seats in playing order, from the one drawn at the bottom. That is the seat whose hand is
 * shown, or else this screen's next seat to play, or else the first seat that has cards.
 */
export function fromNearest(
  { view, players, seats }: TableView<View>,
  cutOnShow: boolean,
): number[] {
  const from = (first: number): number[] => seatsFrom(first, players.length);
  const mover = cutOnShow ? lastLine(view).cutter : (view.toMove ?? 0);
  const isDealt = (seat: number): boolean => view.seats[seat].cards > 0;
  const own = from(mover).find((seat) => seats.includes(seat) && isDealt(seat));
  return from(view.seat ?? own ?? from(0).find(isDealt) ?? 0);
}

/** The players by seat. While a cut is on show, they stand as they did before it was scored. */
export function playersAt(text: Words, table: TableView<View>, cutOnShow: boolean): SeatInfo[] {
  const { view, players, badges, toMove } = table;
  const seats = view.seats.map((place, seat) =>
    cutOnShow && place.cards > 0
      ? { ...place, total: totalBefore(view, seat), outIn: undefined }
      : place,
  );
  const leading = table.finished && !cutOnShow ? [] : leaders(seats);
  return seats.map(({ total, outIn }, seat) => ({
    name: nameOf(text, players[seat]),
    badge: badges[seat],
    total,
    outIn,
    leads: leading.includes(seat),
    toMove: seat === (cutOnShow ? lastLine(view).cutter : toMove),
  }));
}

export function usePlayers(table: TableView<View>, cutOnShow: boolean): SeatInfo[] {
  const text = useText();
  return useMemo(() => playersAt(text, table, cutOnShow), [text, table, cutOnShow]);
}

/** Whether this screen only watches a hosted table, as a television does. */
export const hasNoSeat = ({ hosted, seats }: TableView): boolean =>
  hosted !== undefined && seats.length === 0;
