// The players screen, as the host opens it from the lobby. A guest's seat can be moved there, but
// not renamed.

import type { LiveGame } from '../../live/live-game.ts';
import { openScreen } from '../../store/screens.ts';
import { NAMES, type NamesState, namesOfGame } from '../../store/setup/names.ts';
import { seatFor } from '../../store/setup/seat.ts';
import type { Store } from '../../store/state.ts';
import { guestNamed, has, namesWith } from '../table/guest-list.ts';
import { type HostedTable, isBetweenGames } from '../table/hosted-table.ts';
import { keptNames, lookalike } from '../table/names.ts';
import { withPlayers, withSeatsPlanned } from '../table/seating.ts';

type Apply = NamesState['apply'];

/**
 * Applies the edit between games, to the guest list alone. While the screen was open, guests may
 * have come and gone, or the game been changed.
 */
function planFor(hostedTable: HostedTable): Apply {
  const [before, { game }] = [hostedTable.list().players, hostedTable.choice()];
  return ({ players }) => {
    if (!isBetweenGames(hostedTable.stage())) return 'betweenGames';
    const list = hostedTable.list();
    const now = hostedTable.choice().game;
    const staying = players.filter((name) => has(list.players, name) || !has(before, name));
    const arrived = list.players.filter((name) => !has([...before, ...players], name));
    const next = withPlayers(list, [...staying, ...arrived]);
    return void hostedTable.setList(
      now === game && next.players.length <= now.seats.most ? next : withSeatsPlanned(next, now),
    );
  };
}

/**
 * Applies the edit during a game. It refuses to give a seat the name of a watcher or of someone who
 * is away, since that guest would then see the seat's hand.
 */
function reseatIn(hostedTable: HostedTable, live: LiveGame): Apply {
  const before = live.view().players;
  return (seating) => {
    if (live !== hostedTable.live()) return 'finished';
    const list = hostedTable.list();
    const now = live.view().players;
    // A guest may have changed their name meanwhile, or been given a free seat.
    const players = seating.players.map((name, seat) =>
      now[seat] === before[seat] ? name : now[seat],
    );
    const watchers = hostedTable.choice().game.pad ? [] : namesWith(list, 'waiting', 'watching');
    const isTaken = (name: string, seat: number): boolean =>
      name !== now[seat] && lookalike([...watchers, ...keptNames(list)], name) !== undefined;
    return players.some(isTaken)
      ? 'someoneElse'
      : live.act(undefined, { type: 'reseat', ...seating, players });
  };
}

/** With `adding`, it opens on a new seat. */
export function editPlayers(store: Store, hostedTable: HostedTable, adding: boolean): void {
  const list = hostedTable.list();
  const { players } = list;
  const live = hostedTable.live();
  const names = live
    ? namesOfGame(live, players)
    : {
        game: hostedTable.choice().game,
        seats: players.map((was) => ({ ...seatFor(was), was })),
        cursor: 0,
        column: undefined,
        table: undefined,
      };
  const seats = names.seats.map((seat, row) => ({
    ...seat,
    isGuest: guestNamed(list, players[row]) !== undefined,
  }));
  const apply =
    live && !isBetweenGames(hostedTable.stage())
      ? reseatIn(hostedTable, live)
      : planFor(hostedTable);
  const added = adding && { seats: [...seats, seatFor()], cursor: seats.length };
  openScreen(store, NAMES, { ...names, starts: false, apply, seats, ...added });
}
