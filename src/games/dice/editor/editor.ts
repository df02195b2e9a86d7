// The screen on which a family makes a card of its own. A line of the card opens into fields.

import { areOwn } from '../../../core/own-rules.ts';
import {
  type Binding,
  type Chore,
  chooseKey,
  clicks,
  digits,
  failed,
  type Press,
  stepOf,
} from '../../../store/binding.ts';
import { numberKeys } from '../../../store/number-field.ts';
import { quitKey } from '../../../store/screen-keys.ts';
import { goBack, openScreen } from '../../../store/screens.ts';
import { firstName, ownSwitches, saveKey, whyNotThisName } from '../../../store/setup/saving.ts';
import { type GameTable, newGameTopic, notify, type Screen } from '../../../store/state.ts';
import { draftOf, editKeys } from '../../../store/text-field.ts';
import { askFor } from '../../../worker/jobs.ts';
import type { DiceJobs } from '../coach/jobs.ts';
import { DICE } from '../game.ts';
import { boxesIn, ownCardIn, ruleSetName, rulesOf } from '../rules/rule-sets.ts';
import { MAX_BOXES } from '../rules/rules.ts';
import { diceWords } from '../words/words.ts';
import {
  changeBox,
  type EditorContext,
  type EditorState,
  faultOf,
  isOnCard,
  type Line,
  linesIn,
  rulesIdOf,
} from './draft.ts';
import { cardFields, type EditorField, openFields } from './fields.ts';
import { toggleLine } from './on-card.ts';
import {
  aboutChosen,
  chosenField,
  type EditorRow,
  editorRows,
  expectedIn,
  whyNotSaved,
} from './rows.ts';

function chores({ store, local, set }: EditorContext): Chore[] {
  if (faultOf(local) || expectedIn(local) !== undefined) return [];
  const rulesId = rulesIdOf(local);
  const { scoring } = rulesOf(rulesId);
  const ask = askFor<DiceJobs>(store.getState().world.think, DICE);
  const run = async (signal: AbortSignal): Promise<void> =>
    set({ expected: { scoring, points: await ask('expected', rulesId, signal).catch(failed) } });
  return [{ id: scoring, run }];
}

const opened = ({ changes }: EditorState, line: Line): EditorState['open'] => ({
  line,
  cursor: 0,
  name: draftOf(changes.boxes?.[line]?.name ?? ''),
  die: 0,
});

function addBox(context: EditorContext): void {
  const { store, text, local, set } = context;
  const { full, newBox } = diceWords(text).editor;
  if (boxesIn(rulesIdOf(local)).length >= MAX_BOXES) return notify(store, full(MAX_BOXES));
  let number = 1;
  while (local.changes.boxes?.[`box-${number}`] !== undefined) number++;
  const box = `box-${number}`;
  changeBox(context, box, { name: newBox(number), needs: { alike: 2 }, pays: 'matching' });
  // The new box's row is where the last line, the Yahtzee bonus, was until now.
  set({ cursor: editorRows(context).indexOf('add') - 1, open: opened(local, box) });
}

function save(context: EditorContext, saveAsNamed: () => void): void {
  const { store, local, set } = context;
  const fault = whyNotSaved(context);
  const { field = 'boxes' } = faultOf(local) ?? {};
  const bonus = field !== 'boxes' && (field === 'upperBonus' ? 'upper-bonus' : 'yahtzee-bonus');
  // The cursor goes to whatever has to be changed.
  if (bonus) set({ cursor: cardFields(context).length + linesIn(local).indexOf(bonus) });
  if (fault) return notify(store, fault);
  if (whyNotThisName(context)) set({ cursor: 0 });
  saveAsNamed();
}

/** A key that would lose the changes has to be pressed again. */
function leavingKey(context: EditorContext, binding: Binding): Binding {
  const { store, text, local } = context;
  const { warned } = store.getState();
  if (rulesIdOf(local) === local.first) return binding;
  // Quitting may have a warning of its own, which comes after this one.
  if (warned === 'dropChanges' || warned === 'quitUnsaved') return { ...binding, final: true };
  return {
    ...binding,
    final: false,
    run() {
      store.setState({ warned: 'dropChanges' });
      notify(store, diceWords(text).editor.unsaved(binding.label?.[0] ?? ''));
    },
  };
}

function fieldKeys(context: EditorContext, field: EditorField | undefined): Binding[] {
  const { text } = context;
  if (field?.text) return [editKeys(field.text.draft, field.text.edit)];
  if (!field) return [];
  const { step, number, typeDie } = field;
  const dice: Binding = {
    keys: digits(6),
    label: ['1-6', diceWords(text).editor.keys.dice],
    click: false,
    run: (index) => typeDie?.(index + 1),
  };
  return [
    {
      keys: ['Left', 'Right', ' '],
      label: ['←→', text.common.keys.change],
      click: 'Right',
      run: (index) => step?.(stepOf(Math.min(index, 1))),
    },
    ...(number ? numberKeys(context, number) : typeDie ? [dice] : []),
  ];
}

/** A click on a field's arrows. */
const stepClicks = (
  what: string,
  fields: readonly EditorField[],
  moveTo: (row: number) => void,
): Binding[] =>
  fields.map(({ step }, row) => ({
    keys: clicks(`${what} ${row}`, 2),
    run(index) {
      moveTo(row);
      step?.(stepOf(index));
    },
  }));

function openLineKeys(context: EditorContext, open: NonNullable<EditorState['open']>): Binding[] {
  const { text, set } = context;
  const fields = openFields(context);
  const moveTo = (cursor: number): void => set({ open: { ...open, cursor, die: 0 } });
  const close = (): void => set({ open: undefined });
  const { done } = diceWords(text).editor.keys;
  return [
    { keys: ['Enter', 'Tab', 'Escape'], label: ['Enter', done], run: close },
    chooseKey(text, open.cursor, fields.length, moveTo),
    { keys: clicks('field', fields.length), run: moveTo },
    ...stepClicks('field', fields, moveTo),
  ];
}

function enterKey(context: EditorContext, row: EditorRow): Binding {
  const { text, local, set } = context;
  const { keys } = diceWords(text).editor;
  const enter = (words: readonly string[], run: () => void): Binding => ({
    keys: ['Enter'],
    label: ['Enter', words],
    run,
  });
  if (row === 'add') return enter(keys.add, () => addBox(context));
  if (row === 'save') {
    const key = saveKey(context, JSON.parse(rulesIdOf(local)));
    return { ...key, run: (index, press) => save(context, () => key.run(index, press)) };
  }
  if ('line' in row) return enter(keys.edit, () => set({ open: opened(local, row.line) }));
  return enter(text.common.keys.next, () => set({ cursor: local.cursor + 1 }));
}

function cardKeys(context: EditorContext): Binding[] {
  const { store, text, local, set } = context;
  const { keys } = diceWords(text).editor;
  const isLeaving = store.getState().warned === 'dropChanges';
  const rows = editorRows(context);
  const row = rows[local.cursor];
  const moveTo = (cursor: number): void => set({ cursor });
  const stops = [cardFields(context).length, rows.length - 1];
  const line = typeof row === 'object' && 'line' in row && row.line;
  const remove = (line: Line): Binding => ({
    keys: ['Delete', 'Backspace'],
    label: [text.common.keyNames.delete, isOnCard(local, line) ? keys.remove : keys.restore],
    final: true,
    run: () => toggleLine(context, line),
  });
  const otherButton: Binding = {
    keys: ['Left', 'Right'],
    run: () => moveTo(rows.indexOf(row === 'add' ? 'save' : 'add')),
  };
  return [
    enterKey(context, row),
    chooseKey(text, local.cursor, rows.length, moveTo),
    ...(line ? [remove(line)] : typeof row === 'string' ? [otherButton] : []),
    {
      keys: ['Tab'],
      label: ['Tab', keys.jump],
      run: () => moveTo(isLeaving ? stops[1] : (stops.find((stop) => stop > local.cursor) ?? 0)),
    },
    leavingKey(context, {
      keys: ['Escape'],
      label: ['Esc', text.common.keys.back],
      run: () => goBack(store),
    }),
  ];
}

/** A click chooses a field, and does what Enter would on any other row. */
function rowClicks(context: EditorContext): Binding[] {
  const rows = editorRows(context);
  // The bindings are made now, because the store's `warned` is cleared before a click is run.
  const enters = rows.map((row) => enterKey(context, row));
  const moveTo = (cursor: number): void => context.set({ cursor, open: undefined });
  function run(index: number, press: Press): void {
    const row = rows[index];
    const wasOpen = context.local.open && index === context.local.cursor;
    moveTo(index);
    if (!wasOpen && (typeof row === 'string' || 'line' in row)) enters[index].run(0, press);
  }
  return [
    { keys: clicks('row', rows.length), run },
    ...stepClicks('row', cardFields(context), moveTo),
  ];
}

export const CARD_EDITOR: Screen<EditorState> = {
  name: 'card editor',
  game: DICE,
  wideOnly: true,
  chores,
  status: (context) => whyNotSaved(context) ?? aboutChosen(context),
  textField: (context) => chosenField(context)?.text,
  helpTopic: ({ local }) =>
    newGameTopic(DICE, {
      ...local.switches,
      rules: faultOf(local) ? local.from : rulesIdOf(local),
    }),
  keys(context) {
    const { open } = context.local;
    const [enter, choose, ...rest] = open ? openLineKeys(context, open) : cardKeys(context);
    const field = chosenField(context);
    const quit = field?.text ? [] : [leavingKey(context, quitKey(context.store))];
    return [enter, choose, ...fieldKeys(context, field), ...rest, ...quit, ...rowClicks(context)];
  },
};

export const CARD_EDITING: GameTable['editor'] = {
  words: (text, { rules }) => diceWords(text).editor[areOwn(rules) ? 'change' : 'make'],
  open(store, saving) {
    const { game, options } = saving;
    const rules = String(options.rules);
    const { upperBonus, yahtzeeBonus, rolls, order, boxes } = ownCardIn(rules) ?? {};
    const draft = {
      from: ruleSetName(rules),
      changes: { upperBonus, yahtzeeBonus, rolls, order, boxes },
      switches: ownSwitches(game, options),
    };
    const start = { name: firstName(options), takenOff: {}, cursor: 0, first: rulesIdOf(draft) };
    openScreen(store, CARD_EDITOR, { ...saving, ...draft, ...start });
  },
};
