import { around } from '../../core/lists.ts';
import { FORMAT_VERSION } from '../../core/record.ts';
import { type Binding, clicks, stepOf } from '../binding.ts';
import { changeKey, choiceClicks, chooseKey } from '../option-field.ts';
import type { Screen, ScreenContext } from '../state.ts';
import { begin } from './begin.ts';
import { type SetupRow, type SetupState, setupRows } from './rows.ts';
import { isBlank, nextKind, type SeatDraft, seatFor, seatKeys, typingIn } from './seat.ts';

const seatChanger =
  ({ local: { seats, cursor }, set }: ScreenContext<SetupState>) =>
  (seat: SeatDraft): void =>
    set({ seats: seats.with(cursor, seat) });

function seatRowKeys(at: ScreenContext<SetupState>, seat: SeatDraft): Binding[] {
  const { text, local, set } = at;
  const { game, seats, cursor } = local;
  const { keys, keyNames } = text.common;
  const remove: Binding = {
    keys: ['Backspace', 'Delete'],
    label: [keyNames.erase, keys.remove],
    minor: true,
    // Held down to erase a name, the key must stop short of the player.
    final: true,
    run: () => set({ seats: seats.toSpliced(cursor, 1), cursor: seats.length - 1 }),
  };
  const reorder: Binding = {
    keys: ['PageUp', 'PageDown'],
    label: [keyNames.pages, keys.order],
    minor: true,
    run: (index) => moveSeat(at, cursor, stepOf(index)),
  };
  return [
    ...(seats.length > game.seats.fewest && isBlank(seat) ? [remove] : []),
    ...seatKeys(text, seat, game.levels, seatChanger(at)),
    ...(seats.length > 1 ? [reorder] : []),
  ];
}

function moveSeat(
  { local: { seats }, set }: ScreenContext<SetupState>,
  from: number,
  steps: number,
): void {
  const to = around(from + steps, seats.length);
  set({ seats: seats.toSpliced(from, 1).toSpliced(to, 0, seats[from]), cursor: to });
}

function seatClicks(at: ScreenContext<SetupState>): Binding[] {
  const { game, seats } = at.local;
  const changeKind = (row: number): void =>
    at.set({ cursor: row, seats: seats.with(row, nextKind(seats[row], game.levels, 1)) });
  return [
    { keys: clicks('kind', seats.length), run: changeKind },
    { keys: clicks('up', seats.length), run: (row) => moveSeat(at, row, -1) },
    { keys: clicks('down', seats.length), run: (row) => moveSeat(at, row, 1) },
  ];
}

/** What a row does when it is clicked, or when Enter has no further question to go on to. */
function act({ store, local, set }: ScreenContext<SetupState>, row: SetupRow, index: number): void {
  const { seats } = local;
  if (row.kind === 'start') return begin(store, local);
  if (row.kind === 'add') return set({ seats: [...seats, seatFor()], cursor: seats.length });
  if (row.kind === 'switches') return set({ switching: true, cursor: 0 });
  set({ cursor: index });
  if (row.kind === 'set') row.field.choose(row.index);
}

function enterKey(at: ScreenContext<SetupState>, rows: readonly SetupRow[]): Binding {
  const { store, text, local } = at;
  const { cursor, switching } = local;
  const { keys } = text.common;
  const row = rows[cursor];
  const enter = (words: string[], run: () => void): Binding => ({
    keys: ['Enter'],
    label: ['Enter', words],
    run,
  });
  if (row.kind === 'add') return enter(keys.add, () => act(at, row, cursor));
  if (row.kind === 'switches') return enter(keys.open, () => act(at, row, cursor));
  if (row.kind === 'set' && row.index !== row.field.chosen)
    return enter(keys.pick, () => act(at, row, cursor));
  const isQuestion = (each: SetupRow): boolean =>
    each.kind === 'set'
      ? each.index === each.field.chosen
      : each.kind === 'seat' || each.kind === 'field';
  const next = switching ? -1 : rows.findIndex((each, index) => index > cursor && isQuestion(each));
  return next < 0
    ? enter(keys.start, () => begin(store, local))
    : enter(keys.next, () => at.set({ cursor: next }));
}

function choiceKeys(at: ScreenContext<SetupState>, row: SetupRow): Binding[] {
  if (!('field' in row)) return [];
  if (row.kind === 'field') return [changeKey(at.text, row.field)];
  const first = at.local.cursor - row.index;
  const choose = (index: number): void => {
    row.field.choose(index);
    at.set({ cursor: first + index });
  };
  return [
    { keys: [' '], run: () => choose(row.index) },
    changeKey(at.text, { ...row.field, choose }),
  ];
}

export const SETUP: Screen<SetupState> = {
  name: 'setup',
  typing: (at) =>
    at.local.switching ? undefined : typingIn(at.local.seats[at.local.cursor], seatChanger(at)),
  teaches: ({ local: { game, options } }) => ({
    game,
    rules: { options, version: FORMAT_VERSION },
  }),
  keys(at) {
    const { text, local, set } = at;
    const { game, seats, cursor, switching } = local;
    const { keys, setup } = text.common;
    const rows = setupRows(at);
    const row = rows[cursor];
    const moveTo = (to: number): void => set({ cursor: to });
    const add: Binding = {
      keys: ['Tab'],
      label: ['Tab', keys.add],
      minor: true,
      refusal: seats.length === game.seats.most && setup.full(game.seats.most),
      run: () => act(at, { kind: 'add' }, cursor),
    };
    const back: Binding = {
      keys: ['Escape'],
      label: ['Esc', keys.back],
      run() {
        const main = setupRows({ ...at, local: { ...local, switching: false } });
        set({ switching: false, cursor: main.length - 1 });
      },
    };
    return [
      enterKey(at, rows),
      chooseKey(text, cursor, rows.length, moveTo),
      ...(row.kind === 'seat' ? seatRowKeys(at, row.seat) : choiceKeys(at, row)),
      switching ? back : add,
      { keys: clicks('row', rows.length), run: (index) => act(at, rows[index], index) },
      ...rows.flatMap((each, index) =>
        each.kind === 'field' ? [choiceClicks(each.field, index, moveTo)] : [],
      ),
      ...(switching ? [] : seatClicks(at)),
    ];
  },
};
