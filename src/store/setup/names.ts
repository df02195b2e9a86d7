// The players of a game: their names and settings while it is played, and afterwards who plays the
// next.

import { range } from '../../core/lists.ts';
import { seatPlayers } from '../../core/players.ts';
import { lastPersonIn, numbered, type Seating } from '../../core/seats.ts';
import type { LiveGame, Refusal } from '../../live/live-game.ts';
import { nextPlayers } from '../../live/new-game.ts';
import type { TableView } from '../../live/table-view.ts';
import { type Binding, chooseKey, clicks } from '../binding.ts';
import { saveSettings } from '../disk.ts';
import { goBack, openScreen } from '../screens.ts';
import { notify, type Screen, type ScreenContext, type Store, worded, wordsOf } from '../state.ts';
import { posesAsComputer, seatFor } from './seat.ts';
import {
  addKey,
  changedPeople,
  playerAtRow,
  type SeatList,
  seatClicks,
  seatListField,
  seatRowKeys,
} from './seat-list.ts';

export interface NamesState extends SeatList {
  /** The game that is under way or has just ended. A hosted table has none before its first. */
  readonly table: TableView | undefined;
  /** Enter starts the next game. Otherwise it goes back. */
  readonly starts: boolean;
  apply(seating: Seating): Refusal | undefined;
}

function accept({ store, text, local }: ScreenContext<NamesState>): void {
  const { game, seats, underWay, table, starts, apply } = local;
  if (seats.some(posesAsComputer)) return notify(store, text.common.setup.notAPerson);
  const typed = seats.map((seat, row) => playerAtRow(text, seat, row));
  const players = underWay && table ? numbered(table.players, typed) : seatPlayers(typed, String);
  const people = changedPeople(seats, players);
  // The settings go first, or a rematch could open with a hint that has just been turned off.
  if (people.length > 0) saveSettings(store, { people });
  const dropped = range(seats.length).filter((row) => seats[row].dropped);
  const refusal = worded(store.getState().gameTableFor(game), text, apply({ players, dropped }));
  if (refusal) notify(store, refusal);
  else if (!starts) goBack(store);
}

export const NAMES: Screen<NamesState> = {
  name: 'names',
  wideOnly: true,
  textField: seatListField,
  keys(context) {
    const { text, local, set } = context;
    const { cursor, seats, starts } = local;
    const { keys } = text.common;
    return [
      {
        keys: ['Enter'],
        label: ['Enter', starts ? keys.start : keys.accept],
        run: () => accept(context),
      },
      chooseKey(text, cursor, seats.length, (row) => set({ cursor: row })),
      ...seatRowKeys(context),
      addKey(context),
      { keys: clicks('row', seats.length), run: (row) => set({ cursor: row, column: undefined }) },
      ...seatClicks(context),
    ];
  },
};

/** The screen's state for a game's players or, once it is finished, for those who play `next`. */
export function namesOfGame(
  live: LiveGame,
  next: readonly string[] = nextPlayers(live.save()),
): NamesState {
  const { game, record } = live.save();
  const table = live.view();
  const { players, dropped, finished, toMove = 0 } = table;
  const seats = (finished ? next : players).map((was) => ({
    ...seatFor(was),
    // Whoever handed a seat to a computer is the likeliest to want it back.
    usual: lastPersonIn(record, players.indexOf(was)) ?? seatFor(was).usual,
    was,
    dropped: !finished && dropped.includes(players.indexOf(was)),
  }));
  const apply = (seating: Seating): Refusal | undefined =>
    live.act(
      undefined,
      finished ? { type: 'rematch', players: seating.players } : { type: 'reseat', ...seating },
    );
  return {
    game,
    seats,
    cursor: toMove,
    column: undefined,
    underWay: !finished,
    table,
    starts: finished,
    apply,
  };
}

/** N opens the list of players. At a hosted table it goes back to the lobby, which lists them. */
export function namesKey(store: Store, live: LiveGame): Binding {
  const { keys, refusals } = wordsOf(store).common;
  const { challenge, finished, hosted } = live.view();
  if (hosted) return { keys: ['n'], run: () => goBack(store) };
  return {
    keys: ['n'],
    label: ['N', finished ? keys.nextPlayers : keys.seats],
    minor: !finished,
    refusal: challenge !== undefined && refusals.namesFixed,
    run: () => openScreen(store, NAMES, namesOfGame(live)),
  };
}
