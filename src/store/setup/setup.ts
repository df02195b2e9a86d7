import { around } from '../../core/lists.ts';
import { FORMAT_VERSION } from '../../core/record.ts';
import { type Binding, chooseKey, clicks, stepOf } from '../binding.ts';
import { changeKey, choiceClicks } from '../option-field.ts';
import type { Screen, ScreenContext } from '../state.ts';
import { begin } from './begin.ts';
import { type SetupRow, type SetupState, setupRows } from './rows.ts';
import { isBlank, nameField, nextKind, type SeatDraft, seatFor, seatKeys } from './seat.ts';

const seatChanger =
  ({ local: { seats, cursor }, set }: ScreenContext<SetupState>) =>
  (seat: SeatDraft): void =>
    set({ seats: seats.with(cursor, seat) });

function seatRowKeys(context: ScreenContext<SetupState>, seat: SeatDraft): Binding[] {
  const { text, local, set } = context;
  const { game, seats, cursor } = local;
  const { keys, keyNames } = text.common;
  const remove: Binding = {
    keys: ['Backspace', 'Delete'],
    label: [keyNames.erase, keys.remove],
    minor: true,
    // Someone who holds Backspace to erase a name doesn't mean to remove the player too.
    final: true,
    run: () => set({ seats: seats.toSpliced(cursor, 1), cursor: seats.length - 1 }),
  };
  const reorder: Binding = {
    keys: ['PageUp', 'PageDown'],
    label: [keyNames.pages, keys.order],
    minor: true,
    run: (index) => moveSeat(context, cursor, stepOf(index)),
  };
  return [
    ...(seats.length > game.seats.fewest && isBlank(seat) ? [remove] : []),
    ...seatKeys(text, seat, game.levels, seatChanger(context)),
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

function seatClicks(context: ScreenContext<SetupState>): Binding[] {
  const { game, seats } = context.local;
  const changeKind = (row: number): void =>
    context.set({ cursor: row, seats: seats.with(row, nextKind(seats[row], game.levels, 1)) });
  return [
    { keys: clicks('kind', seats.length), run: changeKind },
    { keys: clicks('up', seats.length), run: (row) => moveSeat(context, row, -1) },
    { keys: clicks('down', seats.length), run: (row) => moveSeat(context, row, 1) },
  ];
}

/** What a click on a row does. Enter does the same on a button, or on a preset not yet chosen. */
function act({ store, local, set }: ScreenContext<SetupState>, row: SetupRow, index: number): void {
  const { seats } = local;
  if (row.kind === 'start') return begin(store, local);
  if (row.kind === 'add') return set({ seats: [...seats, seatFor()], cursor: seats.length });
  if (row.kind === 'switches') return set({ switching: true, cursor: 0 });
  set({ cursor: index });
  if (row.kind === 'set') row.field.choose(row.index);
}

function enterKey(context: ScreenContext<SetupState>, rows: readonly SetupRow[]): Binding {
  const { store, text, local } = context;
  const { cursor, switching } = local;
  const { keys } = text.common;
  const row = rows[cursor];
  const enter = (words: string[], run: () => void): Binding => ({
    keys: ['Enter'],
    label: ['Enter', words],
    run,
  });
  if (row.kind === 'add') return enter(keys.add, () => act(context, row, cursor));
  if (row.kind === 'switches') return enter(keys.open, () => act(context, row, cursor));
  if (row.kind === 'set' && row.index !== row.field.chosen)
    return enter(keys.pick, () => act(context, row, cursor));
  const isQuestion = (each: SetupRow): boolean =>
    each.kind === 'set'
      ? each.index === each.field.chosen
      : each.kind === 'seat' || each.kind === 'field';
  const next = switching ? -1 : rows.findIndex((each, index) => index > cursor && isQuestion(each));
  return next < 0
    ? enter(keys.start, () => begin(store, local))
    : enter(keys.next, () => context.set({ cursor: next }));
}

function choiceKeys(context: ScreenContext<SetupState>, row: SetupRow): Binding[] {
  if (!('field' in row)) return [];
  if (row.kind === 'field') return [changeKey(context.text, row.field)];
  const first = context.local.cursor - row.index;
  const choose = (index: number): void => {
    row.field.choose(index);
    context.set({ cursor: first + index });
  };
  return [
    { keys: [' '], run: () => choose(row.index) },
    changeKey(context.text, { ...row.field, choose }),
  ];
}

export const SETUP: Screen<SetupState> = {
  name: 'setup',
  textField: (context) =>
    context.local.switching
      ? undefined
      : nameField(context.store, context.local.seats[context.local.cursor], seatChanger(context)),
  helpTopic: ({ local: { game, options } }) => ({
    game,
    rules: { options, version: FORMAT_VERSION },
  }),
  keys(context) {
    const { text, local, set } = context;
    const { game, seats, cursor, switching } = local;
    const { keys, setup } = text.common;
    const rows = setupRows(context);
    const row = rows[cursor];
    const moveTo = (to: number): void => set({ cursor: to });
    const add: Binding = {
      keys: ['Tab'],
      label: ['Tab', keys.add],
      minor: true,
      refusal: seats.length === game.seats.most && setup.full(game.seats.most),
      run: () => act(context, { kind: 'add' }, cursor),
    };
    const back: Binding = {
      keys: ['Escape'],
      label: ['Esc', keys.back],
      run() {
        const main = setupRows({ ...context, local: { ...local, switching: false } });
        set({ switching: false, cursor: main.length - 1 });
      },
    };
    return [
      enterKey(context, rows),
      chooseKey(text, cursor, rows.length, moveTo),
      ...(row.kind === 'seat' ? seatRowKeys(context, row.seat) : choiceKeys(context, row)),
      switching ? back : add,
      { keys: clicks('row', rows.length), run: (index) => act(context, rows[index], index) },
      ...rows.flatMap((each, index) =>
        each.kind === 'field' ? [choiceClicks(each.field, index, moveTo)] : [],
      ),
      ...(switching ? [] : seatClicks(context)),
    ];
  },
};
