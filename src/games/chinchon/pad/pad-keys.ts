import { around } from '../../../core/lists.ts';
import { isOnlooker } from '../../../live/table-view.ts';
import { type Binding, clicks, stepOf, WHEEL } from '../../../store/binding.ts';
import { notify } from '../../../store/state.ts';
import { mendQuestionKeys, reopenKeys, undoKey } from '../../../store/table/shared-keys.ts';
import { draftOf, draftText } from '../../../store/text-field.ts';
import { roomIn } from '../../../store/window.ts';
import { figure } from '../../../words/format.ts';
import { formatCard } from '../rules/cards.ts';
import { isIn } from '../rules/standings.ts';
import { scrolling } from '../table/sheet.ts';
import { mendEffects } from '../words/mend.ts';
import { sheetRows } from '../words/sheet.ts';
import { chinchonWords } from '../words/words.ts';
import { cellClick, cellsOf, linesSoFar, type SheetCell } from './cells.ts';
import { type Answer, answers, FRESH_CURSOR, type PadContext } from './cursor.ts';
import { padLayout } from './layout.ts';
import type { Mend, NextMove } from './moves.ts';
import { padBefore } from './rules.ts';
import { lacksCut } from './tally.ts';
import { arrowKeys, enterKey, typingKeys } from './typing.ts';

/** The keys that give the next seat its points or cards. */
function entryKeys(context: PadContext, seat: number): Binding[] {
  const { store, text, table, cursor, set, play } = context;
  const { keys, notices } = chinchonWords(text).pad;
  const isBlank = !draftText(cursor.draft);
  const markCut: Binding = {
    keys: [' '],
    label: [text.common.keyNames.space, keys.cut],
    run: () => set({ cut: !cursor.cut }),
  };
  function write(move: NextMove): void {
    if (lacksCut(table.view, move, seat)) notify(store, notices.noCutter);
    play(move);
  }
  return [
    enterKey(context, write),
    ...(isBlank ? [markCut, chinchonKey(context, seat)] : []),
    ...arrowKeys(context),
    ...typingKeys(context),
  ];
}

function scrollKey({ store, text, table, cursor, set }: PadContext): Binding {
  const { rows } = padLayout(roomIn(store.getState().window), table, cursor);
  const hidden = sheetRows(text, linesSoFar(table.view)).length - rows;
  const { words, refusal, by } = scrolling(text, hidden, cursor.scroll, set);
  // While there is a number to enter, ↑ and ↓ change the number, and so can't scroll.
  const hasArrows = table.finished || isOnlooker(table);
  return {
    keys: ['PageUp', 'PageDown', ...WHEEL, ...(hasArrows ? ['Up', 'Down'] : [])],
    label: [hasArrows ? '↑↓' : text.common.keyNames.pages, words],
    click: hasArrows ? 'PageDown' : 'PageUp',
    minor: true,
    refusal,
    run: (index) => by((index < 2 ? rows : 1) * stepOf(index)),
  };
}

/**
 * The keys for a question. Text typed meanwhile can be a command, but is never taken as the answer.
 */
function answerKeys(context: PadContext, offered: readonly Answer[]): Binding[] {
  const { store, text, cursor, set, play } = context;
  const { keys, refusals } = chinchonWords(text).pad;
  const { length } = offered;
  const { draft } = FRESH_CURSOR;
  const choose: Binding = {
    keys: ['Left', 'Right', 'Up', 'Down'],
    label: ['←→', keys.choose],
    click: 'Right',
    run: (index) => set({ draft, answer: around(cursor.answer + stepOf(index), length) }),
  };
  const stray: Binding = {
    keys: ['Enter'],
    run() {
      set({ draft });
      notify(store, refusals.answerFirst);
    },
  };
  if (draftText(cursor.draft)) return [choose, stray, ...typingKeys(context)];

  const cancel: Binding = {
    keys: ['Escape', 'Tab'],
    label: ['Esc', keys.cancel],
    run: () => set({ chinchon: false }),
  };
  return [
    choose,
    {
      keys: ['Enter', ' '],
      label: ['Enter', keys.answer],
      final: true,
      run: () => play(offered[cursor.answer]),
    },
    { keys: clicks('answer', length), final: true, run: (index) => play(offered[index]) },
    ...(cursor.chinchon ? [cancel] : []),
    ...typingKeys(context),
  ];
}

function chinchonKey({ text, table, set }: PadContext, seat: number): Binding {
  const answer = table.view.standings.seats.slice(0, seat).filter(isIn).length;
  return {
    keys: ['Tab'],
    label: ['Tab', chinchonWords(text).pad.keys.chinchon],
    run: () => set({ chinchon: true, answer }),
  };
}

function choose({ table, set }: PadContext, cell: SheetCell): void {
  set({
    ...FRESH_CURSOR,
    pendingMend: undefined,
    mending: { ...cell, before: padBefore(table.view, cell.hand, cell.seat) },
  });
}

function cellClicks(context: PadContext, cells: readonly SheetCell[]): Binding {
  return {
    keys: cells.map(({ row, seat }) => cellClick(row, seat)),
    run: (index) => choose(context, cells[index]),
  };
}

function startMendingKeys(context: PadContext): Binding[] {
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
function mendCell(context: PadContext, { hand, seat }: SheetCell, move: NextMove): void {
  const { store, text, table, set } = context;
  const mend: Mend = { type: 'mend', hand, seat, move };
  const refusal = context.refusal(mend);
  if (refusal) notify(store, refusal);
  else if (mendEffects(text, table, mend).length > 0)
    set({ pendingMend: mend, draft: FRESH_CURSOR.draft });
  else makeMend(context, mend);
}

/** ← and → go through every cell, and ↑ and ↓ through one seat's. */
function cellKeys(context: PadContext, chosen: SheetCell): Binding[] {
  const { text, table, set } = context;
  const cells = cellsOf(table.view);
  function go(among: readonly SheetCell[], index: number): void {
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
  { hand, seat }: SheetCell,
  move: NextMove,
): NextMove {
  if (!('cut' in move) || !table.view.notes[hand].entries[seat]?.cut) return move;
  const marked = { ...move, cut: true };
  return refusal({ type: 'mend', hand, seat, move: marked }) ? move : marked;
}

function changeKeys(context: PadContext, cell: SheetCell): Binding[] {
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

function mendingKeys(context: PadContext, cell: SheetCell): Binding[] {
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

export function padKeys(context: PadContext): Binding[] {
  const { store, text, table, cursor } = context;
  const { keys, notices } = chinchonWords(text).pad;
  const { view, toMove } = table;
  if (isOnlooker(table)) return [scrollKey(context)];
  if (cursor.mending) return mendingKeys(context, cursor.mending);
  const undo = { ...undoKey(context, keys.undo, notices.undone), final: true };
  const mend = startMendingKeys(context);
  const scroll = scrollKey(context);
  const offered = answers(view, cursor);
  if (offered.length > 0) return [...answerKeys(context, offered), ...mend, undo, scroll];
  if (toMove === undefined) return [...mend, ...reopenKeys(store, undo), scroll];
  return [...entryKeys(context, toMove), undo, ...mend, scroll];
}
