import { seatsFrom } from '../../src/core/lists.ts';
import { isPerson } from '../../src/core/players.ts';
import { leaders } from '../../src/games/chinchon/rules/standings.ts';
import { lastLine, totalBefore, type View } from '../../src/games/chinchon/rules/view.ts';
import type { TableView } from '../../src/store/table/spec.ts';
import type { Words } from '../../src/text/words.ts';
import { nameOf } from '../../src/words/format.ts';
import type { SeatInfo } from './Seat.tsx';

/** The seats in playing order from the near one, which is the viewer's or the next person's. */
export function fromNearest({ view, players }: TableView<View>, cutOnShow: boolean): number[] {
  const from = (first: number): number[] => seatsFrom(first, players.length);
  const mover = cutOnShow ? lastLine(view).cutter : (view.toMove ?? 0);
  const isDealt = (seat: number): boolean => view.seats[seat].cards > 0;
  const person = from(mover).find((seat) => isPerson(players[seat]) && isDealt(seat));
  return from(view.seat ?? person ?? from(0).find(isDealt) ?? 0);
}

/** The players by seat. While a cut is on show, they stand as they did before it was scored. */
export function playersAt(text: Words, sight: TableView<View>, cutOnShow: boolean): SeatInfo[] {
  const { view, players, badges, toMove } = sight;
  const seats = view.seats.map((place, seat) =>
    cutOnShow && place.cards > 0
      ? { ...place, total: totalBefore(view, seat), outIn: undefined }
      : place,
  );
  const leading = sight.finished && !cutOnShow ? [] : leaders(seats);
  return seats.map(({ total, outIn }, seat) => ({
    name: nameOf(text, players[seat]),
    badge: badges[seat],
    total,
    outIn,
    leads: leading.includes(seat),
    toMove: seat === (cutOnShow ? lastLine(view).cutter : toMove),
  }));
}
