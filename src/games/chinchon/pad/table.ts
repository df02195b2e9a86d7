import { around } from '../../../core/lists.ts';
import { savedOptions } from '../../../core/settings.ts';
import { printable } from '../../../core/text.ts';
import {
  ANY_KEY,
  type Binding,
  clicks,
  isText,
  type Press,
  stepOf,
  WHEEL,
} from '../../../store/binding.ts';
import { notify, roomIn } from '../../../store/state.ts';
import { reopenKeys } from '../../../store/table/ending.ts';
import { defineTable } from '../../../store/table/table.ts';
import { draftOf, draftText, EDITS } from '../../../store/text-field.ts';
import { figure } from '../../../words/format.ts';
import { CHINCHON_PAD } from '../game.ts';
import { DISPLAY_OPTIONS, suitsFor } from '../rules/options.ts';
import { isIn } from '../rules/standings.ts';
import { CHINCHON_TABLE } from '../table/table.ts';
import { fullNames } from '../words/cards.ts';
import { impossibleScore, mistyped } from '../words/pad.ts';
import { sheetRows } from '../words/sheet.ts';
import { type Answer, answers, BLANK, type PadContext } from './cursor.ts';
import { claimsCut, possibleScores, typedCards, winsAtOnce, withUnusedJokers } from './hand.ts';
import { padLayout } from './layout.ts';
import type { PadMove } from './moves.ts';
import { readCards, readNumber, readPoints, saysChinchon } from './parse-entry.ts';
import { playPad, possibleCuts } from './rules.ts';

/** The move that the typing stands for, or what is wrong with it. */
function read(at: PadContext, seat: number): PadMove | string {
  const { store, text, sight, local } = at;
  const { notices } = text.chinchonPad;
  const { options, entries } = sight.view;
  const typed = draftText(local.draft).normalize();
  if (saysChinchon(typed)) return { type: 'chinchon', seat };
  const points = readPoints(typed);
  if (points !== undefined)
    return impossibleScore(text, options, points) ?? { type: 'points', points, cut: local.cut };

  const suits = suitsFor(savedOptions(store.getState().settings, DISPLAY_OPTIONS), options);
  const cards = readCards(typed, options, suits);
  if ('refusal' in cards) return mistyped(text, cards);
  if (cards.length !== 7) return notices.cardCount(cards.length);
  const shown = entries.flatMap(typedCards);
  const twice = withUnusedJokers(cards, shown).find((card) => shown.includes(card));
  if (twice !== undefined) return notices.shownTwice(fullNames(text, suits)(twice));
  const wins = winsAtOnce(cards, options) && !entries.some(claimsCut);
  return { type: 'cards', cards, cut: local.cut || wins };
}

/** Whether a move completes a hand in which no seat's entry could be a cut. */
function lacksCut({ sight: { view } }: PadContext, move: PadMove, seat: number): boolean {
  const next = playPad(view, move);
  if (typeof next === 'string' || next.sheet === view.sheet || !('cut' in move)) return false;
  return possibleCuts({ ...view, entries: view.entries.with(seat, move) }).length === 0;
}

export function enterKey(at: PadContext, seat: number): Binding {
  const { store, text, local, set, play } = at;
  const typed = draftText(local.draft);
  const { keys, notices } = text.chinchonPad;
  return {
    keys: ['Enter'],
    label: ['Enter', keys.enter],
    refusal: !typed.trim() && notices.typeFirst,
    run() {
      // A number that is refused is typed afresh, but a sum or cards stay to be mended.
      if (readNumber(typed) !== undefined) set({ draft: draftOf('') });
      const move = read(at, seat);
      if (typeof move === 'string') return notify(store, move);
      if (lacksCut(at, move, seat)) notify(store, notices.noCutter);
      play(move);
    },
  };
}

/** Seven cards spelt out in full take less than this. */
const LONGEST = 200;

/** The arrows go through the scores that are possible: up and down by one, and sideways by ten. */
function arrowKeys(at: PadContext, points: number): Binding[] {
  const { keys } = at.text.chinchonPad;
  const scores = possibleScores(at.sight.view.options);
  function move(by: number): void {
    const next =
      by > 0
        ? (scores.find((score) => score >= points + by) ?? Math.max(...scores))
        : (scores.findLast((score) => score <= points + by) ?? scores[0]);
    at.set({ draft: draftOf(figure(next)) });
  }
  return [
    { keys: ['Up', 'Down'], label: ['↑↓', keys.one], minor: true, run: (to) => move(-stepOf(to)) },
    {
      keys: ['Left', 'Right'],
      label: ['←→', keys.ten],
      minor: true,
      run: (to) => move(10 * stepOf(to)),
    },
  ];
}

/** The keys that type and mend an entry. Every letter is text. */
export function typingKeys({ store, text, local: { draft }, set }: PadContext): Binding[] {
  const { keys, notices } = text.chinchonPad;
  const typed = draftText(draft);
  const edits = Object.keys(EDITS);

  function insert(_: number, { key }: Press): void {
    if (!isText(key)) notify(store, text.common.idleKey);
    else if (typed.length + key.length > LONGEST) notify(store, notices.full);
    else set({ draft: { ...draft, before: draft.before + printable(key) } });
  }

  const clear: Binding = {
    keys: ['Escape'],
    label: ['Esc', keys.clear],
    run: () => set({ draft: draftOf('') }),
  };
  return [
    ...(typed ? [clear] : []),
    {
      keys: edits,
      refusal: !typed && notices.nothingTyped,
      run: (index) => set({ draft: EDITS[edits[index]](draft) }),
    },
    { keys: [ANY_KEY], run: insert },
  ];
}

/** The keys that give a seat its points or cards. */
export function fieldKeys(at: PadContext): Binding[] {
  const { text, local, set } = at;
  const typed = draftText(local.draft);
  const points = typed ? readNumber(typed) : 0;
  const markCut: Binding = {
    keys: [' '],
    label: [text.chinchonPad.space, text.chinchonPad.keys.cut],
    run: () => set({ cut: !local.cut }),
  };
  return [
    ...(typed ? [] : [markCut]),
    ...(points === undefined ? [] : arrowKeys(at, points)),
    ...typingKeys(at),
  ];
}

function undoKey({ store, text, save, takeBack }: PadContext): Binding {
  const { keys, notices } = text.chinchonPad;
  return {
    keys: ['u'],
    final: true,
    label: ['U', keys.undo],
    refusal: save.record.moves.length === 0 && notices.nothingToUndo,
    run() {
      notify(store, notices.undone);
      takeBack(1);
    },
  };
}

function scrollKey({ store, text, sight, local: { scroll }, set }: PadContext): Binding {
  const { rows } = padLayout(roomIn(store.getState().window), sight);
  const most = sheetRows(text, sight.view.sheet).length - rows;
  const { finished } = sight;
  return {
    keys: ['PageUp', 'PageDown', ...WHEEL, ...(finished ? ['Up', 'Down'] : [])],
    label: [finished ? '↑↓' : text.common.keyNames.pages, text.chinchon.keys.scroll],
    minor: true,
    refusal: most <= 0 && text.chinchon.log.fits,
    run: (index) =>
      set({ scroll: Math.max(0, Math.min(scroll - (index < 2 ? rows : 1) * stepOf(index), most)) }),
  };
}

/** What is typed at a question can only be a command, and is never taken for its answer. */
function answerKeys(at: PadContext, offered: readonly Answer[]): Binding[] {
  const { store, text, local, set, play } = at;
  const { keys, refusals } = text.chinchonPad;
  const { length } = offered;
  const { draft } = BLANK;
  const choose: Binding = {
    keys: ['Left', 'Right', 'Up', 'Down'],
    label: ['←→', keys.choose],
    run: (index) => set({ draft, answer: around(local.answer + stepOf(index), length) }),
  };
  const stray: Binding = {
    keys: ['Enter'],
    run() {
      set({ draft });
      notify(store, refusals.answerFirst);
    },
  };
  if (draftText(local.draft)) return [choose, stray, ...typingKeys(at)];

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
      run: () => play(offered[local.answer]),
    },
    { keys: clicks('answer', length), final: true, run: (index) => play(offered[index]) },
    ...(local.chinchon ? [cancel] : []),
    ...typingKeys(at),
  ];
}

function chinchonKey({ text, sight, set }: PadContext, seat: number): Binding {
  const answer = sight.view.standings.seats.slice(0, seat).filter(isIn).length;
  return {
    keys: ['Tab'],
    label: ['Tab', text.chinchonPad.keys.chinchon],
    run: () => set({ chinchon: true, answer }),
  };
}

export function padKeys(at: PadContext): Binding[] {
  const { view, toMove } = at.sight;
  const offered = answers(view, at.local);
  if (offered.length > 0) return [...answerKeys(at, offered), undoKey(at), scrollKey(at)];
  if (toMove === undefined) return [...reopenKeys(at.store, undoKey(at)), scrollKey(at)];
  const blank = draftText(at.local.draft) ? [] : [chinchonKey(at, toMove)];
  return [enterKey(at, toMove), ...fieldKeys(at), ...blank, undoKey(at), scrollKey(at)];
}

export const CHINCHON_PAD_TABLE = defineTable({
  name: 'chinchon pad',
  game: CHINCHON_PAD,
  cursor: () => BLANK,
  refusals: ({ chinchon, chinchonPad }) => ({ ...chinchon.refusals, ...chinchonPad.refusals }),
  keys: padKeys,
  entry: ({ sight, local, set }) =>
    sight.finished
      ? undefined
      : { typed: draftText(local.draft), clear: () => set({ draft: BLANK.draft }) },
  advisable: () => false,
  help: (text, rules, settings) => [
    text.chinchonPad.help,
    ...CHINCHON_TABLE.help(text, rules, settings),
  ],
});
