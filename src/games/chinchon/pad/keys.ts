import { around } from '../../../core/lists.ts';
import { printable } from '../../../core/text.ts';
import { type Binding, clicks, stepOf, WHEEL } from '../../../store/binding.ts';
import { notify, roomIn } from '../../../store/state.ts';
import { reopenKeys, undoKey } from '../../../store/table/keys.ts';
import { draftOf, draftText, editKeys, type TextField } from '../../../store/text-field.ts';
import { figure } from '../../../words/format.ts';
import { suitsFor } from '../rules/options.ts';
import { isIn } from '../rules/standings.ts';
import { scrolling } from '../table/sheet.ts';
import { fullNames } from '../words/cards.ts';
import { impossibleScore, mistyped } from '../words/pad.ts';
import { sheetRows } from '../words/sheet.ts';
import { chinchonWords } from '../words/words.ts';
import { type Answer, answers, FRESH_CURSOR, type PadContext } from './cursor.ts';
import { claimsCut, possibleScores, typedCards, winsAtOnce, withUnusedJokers } from './hand.ts';
import { padLayout } from './layout.ts';
import type { PadMove } from './moves.ts';
import { readCards, readNumber, readPoints, saysChinchon } from './parse-entry.ts';
import { playPad, possibleCuts } from './rules.ts';

/** The move that the typed text means, or what is wrong with it. */
function read(context: PadContext, seat: number): PadMove | string {
  const { store, text, table, cursor } = context;
  const { notices } = chinchonWords(text).pad;
  const { options, entries } = table.view;
  const typed = draftText(cursor.draft).normalize();
  if (saysChinchon(typed)) return { type: 'chinchon', seat };
  const points = readPoints(typed);
  if (points !== undefined)
    return impossibleScore(text, options, points) ?? { type: 'points', points, cut: cursor.cut };

  const suits = suitsFor(store.getState().settings, options);
  const cards = readCards(typed, options, suits);
  if ('refusal' in cards) return mistyped(text, cards);
  if (cards.length !== 7) return notices.cardCount(cards.length);
  const shown = entries.flatMap(typedCards);
  const twice = withUnusedJokers(cards, shown).find((card) => shown.includes(card));
  if (twice !== undefined) return notices.shownTwice(fullNames(text, suits)(twice));
  const wins = winsAtOnce(cards, options) && !entries.some(claimsCut);
  return { type: 'cards', cards, cut: cursor.cut || wins };
}

/** Whether a move completes a hand in which no seat's entry could be a cut. */
function lacksCut({ table: { view } }: PadContext, move: PadMove, seat: number): boolean {
  const next = playPad(view, move);
  if (typeof next === 'string' || next.sheet === view.sheet || !('cut' in move)) return false;
  return possibleCuts({ ...view, entries: view.entries.with(seat, move) }).length === 0;
}

function enterKey(context: PadContext, seat: number): Binding {
  const { store, text, cursor, set, play } = context;
  const typed = draftText(cursor.draft);
  const { keys, notices } = chinchonWords(text).pad;
  return {
    keys: ['Enter'],
    label: ['Enter', keys.enter],
    refusal: !typed.trim() && notices.typeFirst,
    run() {
      // A refused number is cleared, but a sum or cards are left so that they can be corrected.
      if (readNumber(typed) !== undefined) set({ draft: draftOf('') });
      const move = read(context, seat);
      if (typeof move === 'string') return notify(store, move);
      if (lacksCut(context, move, seat)) notify(store, notices.noCutter);
      play(move);
    },
  };
}

/** The most characters in an entry. Seven cards spelt out in full take fewer. */
const LONGEST = 200;

/** The arrows go through the scores that are possible: up and down by one, and sideways by ten. */
function arrowKeys(context: PadContext, points: number): Binding[] {
  const { keys } = chinchonWords(context.text).pad;
  const scores = possibleScores(context.table.view.options);
  function move(by: number): void {
    const next =
      by > 0
        ? (scores.find((score) => score >= points + by) ?? Math.max(...scores))
        : (scores.findLast((score) => score <= points + by) ?? scores[0]);
    context.set({ draft: draftOf(figure(next)) });
  }
  return [
    {
      keys: ['Up', 'Down'],
      label: ['↑↓', keys.one],
      click: 'Down',
      minor: true,
      run: (to) => move(-stepOf(to)),
    },
    {
      keys: ['Left', 'Right'],
      label: ['←→', keys.ten],
      click: 'Right',
      minor: true,
      run: (to) => move(10 * stepOf(to)),
    },
  ];
}

/** Every letter is text here, so that cards such as `Qh` and `uno de oros` can be typed. */
export function textField({
  store,
  text,
  table,
  cursor: { draft },
  set,
}: PadContext): TextField | undefined {
  if (table.finished) return undefined;
  return {
    draft,
    type(typed) {
      const before = draft.before + printable(typed.normalize('NFKC').toLowerCase());
      if (before.length + draft.after.length > LONGEST)
        notify(store, chinchonWords(text).pad.notices.full);
      else set({ draft: { ...draft, before } });
    },
    commands: { clear: () => set({ draft: FRESH_CURSOR.draft }) },
  };
}

/** The keys that edit and clear what has been typed. */
function typingKeys({ text, cursor: { draft }, set }: PadContext): Binding[] {
  const { keys, notices } = chinchonWords(text).pad;
  const edit = editKeys(draft, (edited) => set({ draft: edited }));
  if (!draftText(draft)) return [{ ...edit, refusal: notices.nothingTyped }];
  return [
    { keys: ['Escape'], label: ['Esc', keys.clear], run: () => set({ draft: FRESH_CURSOR.draft }) },
    edit,
  ];
}

/** The keys that give a seat its points or cards. */
function fieldKeys(context: PadContext): Binding[] {
  const { text, cursor, set } = context;
  const typed = draftText(cursor.draft);
  const points = typed ? readNumber(typed) : 0;
  const markCut: Binding = {
    keys: [' '],
    label: [text.common.keyNames.space, chinchonWords(text).pad.keys.cut],
    run: () => set({ cut: !cursor.cut }),
  };
  return [
    ...(typed ? [] : [markCut]),
    ...(points === undefined ? [] : arrowKeys(context, points)),
    ...typingKeys(context),
  ];
}

function scrollKey({ store, text, table, cursor: { scroll }, set }: PadContext): Binding {
  const { rows } = padLayout(roomIn(store.getState().window), table);
  const hidden = sheetRows(text, table.view.sheet).length - rows;
  const { words, refusal, by } = scrolling(text, hidden, scroll, set);
  const { finished } = table;
  return {
    keys: ['PageUp', 'PageDown', ...WHEEL, ...(finished ? ['Up', 'Down'] : [])],
    label: [finished ? '↑↓' : text.common.keyNames.pages, words],
    click: finished ? 'PageDown' : 'PageUp',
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
  const undo = { ...undoKey(context, keys.undo, notices.undone), final: true };
  const scroll = scrollKey(context);
  const offered = answers(view, cursor);
  if (offered.length > 0) return [...answerKeys(context, offered), undo, scroll];
  if (toMove === undefined) return [...reopenKeys(store, undo), scroll];
  const blank = draftText(cursor.draft) ? [] : [chinchonKey(context, toMove)];
  return [enterKey(context, toMove), ...fieldKeys(context), ...blank, undo, scroll];
}
