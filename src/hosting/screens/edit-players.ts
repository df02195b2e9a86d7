// The players screen, as the host opens it from the lobby. A guest's seat can be moved there, but
// not renamed.

import type { Seating } from '../../core/seats.ts';
import type { Refusal } from '../../live/live-game.ts';
import { openScreen } from '../../store/screens.ts';
import { NAMES, type NamesState, namesOfGame } from '../../store/setup/names.ts';
import { seatFor } from '../../store/setup/seat.ts';
import type { Store } from '../../store/state.ts';
import { guestNamed, has, keptNames, lookalike, namesWith } from '../table/guest-list.ts';
import { type HostedTable, isBetweenGames } from '../table/hosted-table.ts';
import { withPlayers } from '../table/seating.ts';

/** Between games it changes only the list, in which guests may have come and gone meanwhile. */
function planFor(
  table: HostedTable,
  before: readonly string[],
): Pick<NamesState, 'starts' | 'apply'> {
  function apply({ players }: Seating): Refusal | undefined {
    if (!isBetweenGames(table.stage())) return 'betweenGames';
    const list = table.list();
    const staying = players.filter((name) => has(list.players, name) || !has(before, name));
    const arrived = list.players.filter((name) => !has([...before, ...players], name));
    table.setList(
      withPlayers(list, [...staying, ...arrived].slice(0, table.choice().game.seats.most)),
    );
    return undefined;
  }
  return { starts: false, apply };
}

/** During a game, a name that is typed on a seat must not show its hand to a guest of that name. */
function guarded(table: HostedTable, { game, apply }: NamesState): NamesState['apply'] {
  const live = table.live();
  return (seating) => {
    const list = table.list();
    const others = [
      ...(game.pad ? [] : namesWith(list, 'waiting', 'watching')),
      ...keptNames(list),
    ];
    const isTaken = (name: string): boolean =>
      !has(list.players, name) && lookalike(others, name) !== undefined;
    if (live !== table.live()) return 'finished';
    return seating.players.some(isTaken) ? 'someoneElse' : apply(seating);
  };
}

/** With `adding`, it opens on a new seat. */
export function editPlayers(store: Store, table: HostedTable, adding: boolean): void {
  const list = table.list();
  const { players } = list;
  const live = table.live();
  const plan = planFor(table, players);
  const names: NamesState = live
    ? { ...namesOfGame(live, players), ...(isBetweenGames(table.stage()) && plan) }
    : {
        ...plan,
        game: table.choice().game,
        seats: players.map((was) => ({ ...seatFor(was), was })),
        cursor: 0,
        column: undefined,
        table: undefined,
      };
  const seats = names.seats.map((seat, row) => ({
    ...seat,
    isGuest: guestNamed(list, players[row]) !== undefined,
  }));
  const added = adding && { seats: [...seats, seatFor()], cursor: seats.length };
  openScreen(store, NAMES, {
    ...names,
    apply: names.underWay ? guarded(table, names) : names.apply,
    seats,
    ...added,
  });
}
