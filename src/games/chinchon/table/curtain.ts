// The curtain hides the cards while people who share a screen pass it on. The next player lifts it.

import { isOwnTurn, type TableView } from '../../../live/table-view.ts';
import { isIn } from '../rules/standings.ts';
import { isOwnMove, type View } from '../rules/view.ts';

/**
 * The seat whose hand this screen shows, if any. A screen with one seat in play shows that hand all
 * the time. With several, it shows the mover's once the curtain is `lifted`. A seat among the
 * `curtainedSeats` was someone else's until now, and stays hidden until it is taken over.
 */
export function viewer(
  { view, toMove, seats, curtainedSeats }: TableView<View>,
  lifted: boolean,
): number | undefined {
  const playing = seats.filter((seat) => isIn(view.seats[seat]));
  const isOwnSeat = toMove !== undefined && playing.includes(toMove);
  // Every hand is on the table while someone is asked about re-entry.
  if (isOwnSeat && view.phase.name === 'reEntry') return toMove;
  const seat = isOwnSeat && lifted ? toMove : playing.length === 1 ? playing[0] : undefined;
  return curtainedSeats.includes(seat ?? -1) ? undefined : seat;
}

/** The player to move is on this screen, and has their cards in view. */
export const isLooking = (table: TableView<View>): boolean =>
  isOwnTurn(table) && isOwnMove(table.view);

/**
 * The live game lets a seat undo until the next one acts. A shared screen is stricter, since anyone
 * could undo: not behind the curtain in mid-turn, nor once the next player has looked.
 */
export function curtainForbidsUndo(table: TableView<View>): boolean {
  const { phase } = table.view;
  if (phase.name === 'discard') return !isLooking(table);
  return phase.name === 'take' && isLooking(table);
}
