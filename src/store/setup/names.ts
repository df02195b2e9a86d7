// The players of a game: their names and settings while it is played, and afterwards who plays the
// next.

import { range } from '../../core/lists.ts';
import { seatPlayers } from '../../core/players.ts';
import { lastPersonIn, numbered } from '../../core/seats.ts';
import type { Action, LiveGame } from '../../live/live-game.ts';
import { nextPlayers } from '../../live/new-game.ts';
import { type Binding, chooseKey, clicks } from '../binding.ts';
import { saveSettings } from '../disk.ts';
import { goBack, openScreen } from '../screens.ts';
import { notify, type Screen, type ScreenContext, type Store, wordsOf } from '../state.ts';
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

type SeatAction = Extract<Action<never>, { type: 'reseat' | 'rematch' }>;

export interface NamesState extends SeatList {
  readonly live: LiveGame;
  /** Does it, or else says why not. */
  act(action: SeatAction): string | false;
}

function accept({ store, text, local }: ScreenContext<NamesState>): void {
  const { seats, underWay, live, act } = local;
  if (seats.some(posesAsComputer)) return notify(store, text.common.setup.notAPerson);
  const typed = seats.map((seat, row) => playerAtRow(text, seat, row));
  const players = underWay ? numbered(live.view().players, typed) : seatPlayers(typed, String);
  const people = changedPeople(seats, players);
  // The settings go first, or a rematch could open with a hint that has just been turned off.
  if (people.length > 0) saveSettings(store, { people });
  const dropped = range(seats.length).filter((row) => seats[row].dropped);
  const refusal = act(
    underWay ? { type: 'reseat', players, dropped } : { type: 'rematch', players },
  );
  if (refusal) notify(store, refusal);
  else if (underWay) goBack(store);
}

export const NAMES: Screen<NamesState> = {
  name: 'names',
  textField: seatListField,
  keys(context) {
    const { text, local, set } = context;
    const { cursor, seats, underWay } = local;
    const { keys } = text.common;
    return [
      {
        keys: ['Enter'],
        label: ['Enter', underWay ? keys.accept : keys.start],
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

function openNames(store: Store, live: LiveGame, act: NamesState['act']): void {
  const save = live.save();
  const { players, dropped, finished, toMove = 0 } = live.view();
  const seats = (finished ? nextPlayers(save) : players).map((was) => ({
    ...seatFor(was),
    // Whoever handed a seat to a computer is the likeliest to want it back.
    usual: lastPersonIn(save.record, players.indexOf(was)) ?? '',
    was,
    dropped: !finished && dropped.includes(players.indexOf(was)),
  }));

  const list = { game: save.game, seats, cursor: toMove, column: undefined, underWay: !finished };
  openScreen(store, NAMES, { ...list, live, act });
}

export function namesKey(store: Store, live: LiveGame, act: NamesState['act']): Binding {
  const { keys, refusals } = wordsOf(store).common;
  const { challenge, finished } = live.view();
  return {
    keys: ['n'],
    label: ['N', finished ? keys.nextPlayers : keys.seats],
    minor: !finished,
    refusal: challenge !== undefined && refusals.namesFixed,
    run: () => openNames(store, live, act),
  };
}
