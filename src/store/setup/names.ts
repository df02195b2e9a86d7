import { range } from '../../core/lists.ts';
import { isPerson, type Level } from '../../core/players.ts';
import type { TableView } from '../../live/table-view.ts';
import { type Binding, chooseKey, clicks } from '../binding.ts';
import { goBack, openScreen } from '../screens.ts';
import { notify, type Screen, type ScreenContext, type Store, wordsOf } from '../state.ts';
import {
  nameField,
  nextKind,
  playerIn,
  posesAsComputer,
  type SeatDraft,
  seatFor,
  seatKeys,
} from './seat.ts';

/** A game's people, while they are renamed or their seats are handed to computers. */
export interface NamesState {
  readonly cursor: number;
  readonly rows: readonly {
    readonly number: number;
    readonly badge: number;
    readonly seat: SeatDraft;
  }[];
  readonly levels: readonly Level[];
  readonly players: readonly string[];
  rename(players: readonly string[]): void;
}

function change(
  { local: { rows, cursor }, set }: ScreenContext<NamesState>,
  seat: SeatDraft,
  row = cursor,
): void {
  set({ cursor: row, rows: rows.with(row, { ...rows[row], seat }) });
}

function accept({
  store,
  text,
  local: { rows, players, rename },
}: ScreenContext<NamesState>): void {
  if (rows.some(({ seat }) => !seat.level && posesAsComputer(seat)))
    return notify(store, text.common.setup.notAPerson);
  const typed = new Map(rows.map(({ number, seat }) => [number, playerIn(seat)]));
  rename(players.map((player, seat) => typed.get(seat) || player));
  goBack(store);
}

export const NAMES: Screen<NamesState> = {
  name: 'names',
  textField: (context) =>
    nameField(context.store, context.local.rows[context.local.cursor].seat, (seat) =>
      change(context, seat),
    ),
  keys(context) {
    const { text, local, set } = context;
    const { cursor, rows, levels } = local;
    const moveTo = (row: number): void => set({ cursor: row });
    return [
      { keys: ['Enter'], label: ['Enter', text.common.keys.accept], run: () => accept(context) },
      chooseKey(text, cursor, rows.length, moveTo),
      ...seatKeys(text, rows[cursor].seat, levels, (seat) => change(context, seat)),
      { keys: clicks('row', rows.length), run: moveTo },
      {
        keys: clicks('kind', rows.length),
        run: (row) => change(context, nextKind(rows[row].seat, levels, 1), row),
      },
    ];
  },
};

export function namesKey(
  store: Store,
  { players, badges, toMove, challenge }: TableView,
  levels: readonly Level[],
  rename: NamesState['rename'],
): Binding {
  const { keys, seats } = wordsOf(store).common;
  const rows = range(players.length)
    .filter((number) => isPerson(players[number]))
    .map((number) => ({
      number,
      badge: badges[number],
      seat: { ...seatFor(), usual: players[number] },
    }));
  const cursor = Math.max(
    0,
    rows.findIndex(({ number }) => number === toMove),
  );
  return {
    keys: ['n'],
    label: ['N', keys.seats],
    minor: true,
    refusal: challenge ? seats.fixed : rows.length === 0 && seats.noPeople,
    run: () => openScreen(store, NAMES, { cursor, rows, levels, players, rename }),
  };
}
