import { type Binding, chooseKey, clicks } from '../binding.ts';
import { changeKey, choiceClicks } from '../option-field.ts';
import { openScreen } from '../screens.ts';
import { newGameTopic, type Screen, type ScreenContext, type Store } from '../state.ts';
import { begin } from './begin.ts';
import { fieldKeys, notesChores, type SetupRow, type SetupState, setupRows } from './rows.ts';
import { deleteKey, openOwnRules, savedRulesFor } from './saved-rules.ts';
import { addKey, addSeat, seatClicks, seatListField, seatRowKeys } from './seat-list.ts';

/** What a click on a row does. Enter does the same on a button, or on a preset not yet chosen. */
function act(context: ScreenContext<SetupState>, row: SetupRow, index: number): void {
  const { store, local, set } = context;
  if (row.kind === 'start') return begin(store, local);
  if (row.kind === 'add') return addSeat(context);
  if (row.kind === 'own') return openOwnRules(context);
  if (row.kind === 'switches') return set({ switching: true, cursor: 0 });
  set({ cursor: index, column: undefined });
  if (row.kind === 'preset') row.field.choose(row.index);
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
  const activate = (): void => act(context, row, cursor);
  if (row.kind === 'add') return enter(keys.add, activate);
  if (row.kind === 'switches' || row.kind === 'own') return enter(keys.open, activate);
  if (row.kind === 'preset' && row.index !== row.field.chosen) return enter(keys.pick, activate);
  const isQuestion = (each: SetupRow): boolean =>
    each.kind === 'preset'
      ? each.index === each.field.chosen
      : each.kind === 'seat' || each.kind === 'field';
  const next = switching ? -1 : rows.findIndex((each, index) => index > cursor && isQuestion(each));
  return next < 0
    ? enter(keys.start, () => begin(store, local))
    : enter(keys.next, () => context.set({ cursor: next, column: undefined }));
}

function choiceKeys(context: ScreenContext<SetupState>, row: SetupRow): Binding[] {
  if (!('field' in row)) return [];
  if (row.kind === 'field') return fieldKeys(context, row.field);
  const first = context.local.cursor - row.index;
  const choose = (index: number): void => {
    row.field.choose(index);
    context.set({ cursor: first + index });
  };
  return [
    { keys: [' '], run: () => choose(row.index) },
    changeKey(context.text, { ...row.field, choose }),
    ...context.local.savedRules.flatMap((rules) =>
      rules === row.rules ? deleteKey(context, rules) : [],
    ),
  ];
}

export const SETUP: Screen<SetupState> = {
  name: 'setup',
  wideOnly: true,
  chores: notesChores,
  textField: (context) => (context.local.switching ? undefined : seatListField(context)),
  helpTopic: ({ local: { game, options } }) => newGameTopic(game, options),
  keys(context) {
    const { text, local, set } = context;
    const { cursor, column, switching } = local;
    const { keys } = text.common;
    const rows = setupRows(context);
    const row = rows[cursor];
    const moveTo = (to: number): void =>
      set({ cursor: to, column: rows[to].kind === 'seat' ? column : undefined });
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
      ...(row.kind === 'seat' ? seatRowKeys(context) : choiceKeys(context, row)),
      ...(switching ? [back] : [addKey(context)]),
      { keys: clicks('row', rows.length), run: (index) => act(context, rows[index], index) },
      ...rows.flatMap((each, index) =>
        each.kind === 'field' ? [choiceClicks(each.field, index, moveTo)] : [],
      ),
      ...(switching ? [] : seatClicks(context)),
    ];
  },
};

export function openSetup(store: Store, setup: SetupState): void {
  openScreen(store, SETUP, {
    ...setup,
    given: setup.options,
    savedRules: savedRulesFor(store, setup.game),
  });
}
