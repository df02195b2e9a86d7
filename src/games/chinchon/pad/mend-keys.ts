// The keys that choose an earlier entry on the sheet, and change it.

import { type Binding, stepOf, WHEEL } from '../../../store/binding.ts';
import { notify } from '../../../store/state.ts';
import { mendQuestionKeys } from '../../../store/table/shared-keys.ts';
import { draftOf, draftText } from '../../../store/text-field.ts';
import { figure } from '../../../words/format.ts';
import { formatCard } from '../rules/cards.ts';
import { mendEffects } from '../words/mend.ts';
import { chinchonWords } from '../words/words.ts';
import { type Cell, cellClick, cellsOf } from './cells.ts';
import { FRESH_CURSOR, type PadContext } from './cursor.ts';
import type { Mend, NextMove } from './moves.ts';
import { padBefore } from './rules.ts';
import { arrowKeys, enterKey, typingKeys } from './typing.ts';

function choose({ table, set }: PadContext, cell: Cell): void {
  set({
    ...FRESH_CURSOR,
    pendingMend: undefined,
    mending: { ...cell, before: padBefore(table.view, cell.hand, cell.seat) },
  });
}

function cellClicks(context: PadContext, cells: readonly Cell[]): Binding {
  return {
    keys: cells.map(({ row, seat }) => cellClick(row, seat)),
    run: (index) => choose(context, cells[index]),
  };
}

export function startMendingKeys(context: PadContext): Binding[] {
  const { text, table } = context;
  const cells = cellsOf(table.view);
  return [
    {
      keys: table.finished ? ['m', 'Tab'] : ['m'],
      label: ['M', text.common.keys.mend],
      minor: !table.finished,
      refusal: cells.length === 0 && chinchonWords(text).pad.notices.nothingToUndo,
      run: () => choose(context, cells.findLast(({ isAnswer }) => !isAnswer) ?? cells[0]),
    },
    cellClicks(context, cells),
  ];
}

function makeMend({ store, text, play }: PadContext, mend: Mend): void {
  notify(store, chinchonWords(text).pad.notices.mended(mend.hand + 1));
  play(mend);
}

/** A mend that changes more than the totals asks first. */
function mendCell(context: PadContext, { hand, seat }: Cell, move: NextMove): void {
  const { store, text, table, set } = context;
  const mend: Mend = { type: 'mend', hand, seat, move };
  const refusal = context.refusal(mend);
  if (refusal) notify(store, refusal);
  else if (mendEffects(text, table, mend).length > 0)
    set({ pendingMend: mend, draft: FRESH_CURSOR.draft });
  else makeMend(context, mend);
}

/** ← and → go through every cell, and ↑ and ↓ through one seat's. */
function cellKeys(context: PadContext, chosen: Cell): Binding[] {
  const { text, table, set } = context;
  const cells = cellsOf(table.view);
  function go(among: readonly Cell[], index: number): void {
    const place = among.findIndex(({ row, seat }) => row === chosen.row && seat === chosen.seat);
    choose(context, among[place + stepOf(index)] ?? chosen);
  }
  const column = cells.filter(({ seat }) => seat === chosen.seat);
  return [
    {
      keys: ['Up', 'Down', ...WHEEL],
      label: ['↑↓ ←→', chinchonWords(text).pad.keys.cell],
      click: false,
      run: (index) => go(column, index),
    },
    { keys: ['Left', 'Right'], run: (index) => go(cells, index) },
    {
      keys: ['Escape', 'Tab'],
      label: ['Esc', text.common.keys.back],
      run: () => set({ mending: undefined }),
    },
    cellClicks(context, cells),
  ];
}

/** A seat that was marked as the cutter stays so, if its new entry can be a cut. */
function keepingCut(
  { table, refusal }: PadContext,
  { hand, seat }: Cell,
  move: NextMove,
): NextMove {
  if (!('cut' in move) || !table.view.notes[hand].entries[seat]?.cut) return move;
  const marked = { ...move, cut: true };
  return refusal({ type: 'mend', hand, seat, move: marked }) ? move : marked;
}

function changeKeys(context: PadContext, cell: Cell): Binding[] {
  const { text, table, set } = context;
  const { keys } = chinchonWords(text).pad;
  const { entries, comesBack } = table.view.notes[cell.hand];
  const entry = entries[cell.seat];
  if (cell.isAnswer) {
    const run = (): void =>
      mendCell(context, cell, { type: 'reEntry', comesBack: !comesBack[cell.seat] });
    return [{ keys: ['Enter', ' '], label: ['Enter', keys.otherAnswer], run }];
  }
  const typed =
    entry?.type === 'cards'
      ? entry.cards.map(formatCard).join(' ').toLowerCase()
      : figure(entry?.points ?? 0);
  return [
    { keys: ['Enter'], label: ['Enter', keys.edit], run: () => set({ draft: draftOf(typed) }) },
    {
      keys: [' '],
      label: [text.common.keyNames.space, keys.cut],
      refusal: !entry && chinchonWords(text).pad.notices.typeFirst,
      run: () => entry && mendCell(context, cell, { ...entry, cut: true }),
    },
  ];
}

export function mendingKeys(context: PadContext, cell: Cell): Binding[] {
  const { pendingMend, draft } = context.cursor;
  const leave = (): void => context.set({ pendingMend: undefined });
  if (pendingMend)
    return mendQuestionKeys(context.text, () => makeMend(context, pendingMend), leave);
  if (!draftText(draft)) return [...changeKeys(context, cell), ...cellKeys(context, cell)];
  const write = (move: NextMove): void => mendCell(context, cell, keepingCut(context, cell, move));
  return [
    { ...enterKey(context, write), final: true },
    ...arrowKeys(context),
    ...typingKeys(context),
  ];
}
