import { range } from '../../core/lists.ts';
import { isPerson, type Level, seatPlayers } from '../../core/players.ts';
import type { Save } from '../../core/record.ts';
import { type Binding, clicks } from '../binding.ts';
import { commit } from '../disk.ts';
import { chooseKey } from '../option-field.ts';
import {
  notify,
  openScreen,
  type Screen,
  type ScreenContext,
  type Store,
  tableFor,
  wordsOf,
} from '../state.ts';
import {
  nextKind,
  playerIn,
  posesAsComputer,
  type SeatDraft,
  seatFor,
  seatKeys,
  typingIn,
} from './seat.ts';

/** The open game's people, in the middle of being renamed or of handing their seats over. */
export interface NamesState {
  readonly cursor: number;
  readonly rows: readonly {
    readonly number: number;
    readonly badge: number;
    readonly seat: SeatDraft;
  }[];
  readonly levels: readonly Level[];
}

function change(
  { local: { rows, cursor }, set }: ScreenContext<NamesState>,
  seat: SeatDraft,
  row = cursor,
): void {
  set({ cursor: row, rows: rows.with(row, { ...rows[row], seat }) });
}

function accept({ store, text, local: { rows } }: ScreenContext<NamesState>): void {
  const { open, under } = store.getState();
  if (!open) return;
  if (rows.some(({ seat }) => !seat.level && posesAsComputer(seat)))
    return notify(store, text.common.setup.notAPerson);
  const { record } = open;
  const changed = rows.filter(
    ({ number, seat }) => playerIn(seat) && playerIn(seat) !== record.players[number],
  );
  const staying = record.players.filter(
    (_, seat) => !changed.some(({ number }) => number === seat),
  );
  // Seated last, a new name that someone else is keeping is the one that gets a number.
  const wanted = changed.map(({ seat }) => playerIn(seat));
  const seated = seatPlayers([...staying, ...wanted], String).slice(staying.length);
  const players = [...record.players];
  const changes = [...(record.changes ?? [])];
  changed.forEach(({ number }, place) => {
    const was = players[number];
    players[number] = seated[place];
    if (players[number] !== was) changes.push({ after: record.moves.length, seat: number, was });
  });
  const save = {
    ...open,
    record: { ...record, players, changes: changes.length > 0 ? changes : undefined },
  };
  commit(store, save, {
    shown: tableFor(store, open.game).arrive(save),
    under: under.slice(0, -1),
  });
}

export const NAMES: Screen<NamesState> = {
  name: 'names',
  typing: (at) => typingIn(at.local.rows[at.local.cursor].seat, (seat) => change(at, seat)),
  keys(at) {
    const { text, local, set } = at;
    const { cursor, rows, levels } = local;
    const moveTo = (row: number): void => set({ cursor: row });
    return [
      { keys: ['Enter'], label: ['Enter', text.common.keys.accept], run: () => accept(at) },
      chooseKey(text, cursor, rows.length, moveTo),
      ...seatKeys(text, rows[cursor].seat, levels, (seat) => change(at, seat)),
      { keys: clicks('row', rows.length), run: moveTo },
      {
        keys: clicks('kind', rows.length),
        run: (row) => change(at, nextKind(rows[row].seat, levels, 1), row),
      },
    ];
  },
};

export function namesKey(
  store: Store,
  { game, record, state }: Save,
  badges: readonly number[],
): Binding {
  const { keys, seats } = wordsOf(store).common;
  const { players, challenge } = record;
  const rows = range(players.length)
    .filter((number) => isPerson(players[number]))
    .map((number) => ({
      number,
      badge: badges[number],
      seat: { ...seatFor(), usual: players[number] },
    }));
  const cursor = Math.max(
    0,
    rows.findIndex(({ number }) => number === game.seatToMove(state)),
  );
  return {
    keys: ['n'],
    label: ['N', keys.seats],
    minor: true,
    refusal: challenge ? seats.fixed : rows.length === 0 && seats.noPeople,
    run: () => openScreen(store, NAMES, { cursor, rows, levels: game.levels }),
  };
}
