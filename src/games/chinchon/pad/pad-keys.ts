import { around } from '../../../core/lists.ts';
import { isOnlooker } from '../../../live/table-view.ts';
import { type Binding, clicks, stepOf, WHEEL } from '../../../store/binding.ts';
import { notify } from '../../../store/state.ts';
import { reopenKeys, undoKey } from '../../../store/table/shared-keys.ts';
import { draftText } from '../../../store/text-field.ts';
import { roomIn } from '../../../store/window.ts';
import { isIn } from '../rules/standings.ts';
import { scrolling } from '../table/sheet.ts';
import { sheetRows } from '../words/sheet.ts';
import { chinchonWords } from '../words/words.ts';
import { linesSoFar } from './cells.ts';
import { type Answer, answers, FRESH_CURSOR, type PadContext } from './cursor.ts';
import { padLayout } from './layout.ts';
import { mendingKeys, startMendingKeys } from './mend-keys.ts';
import type { NextMove } from './moves.ts';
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
  // While there is a number to enter, the arrows change that.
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
