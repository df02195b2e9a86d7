// Typing a seat's points or cards, for the next entry or in place of an earlier one.

import { printable } from '../../../core/text.ts';
import { type Binding, stepOf } from '../../../store/binding.ts';
import { notify } from '../../../store/state.ts';
import { draftOf, draftText, editKeys, type TextField } from '../../../store/text-field.ts';
import { figure } from '../../../words/format.ts';
import { suitsFor } from '../rules/options.ts';
import { fullNames } from '../words/cards.ts';
import { impossibleScore, mistyped } from '../words/pad.ts';
import { chinchonWords } from '../words/words.ts';
import { FRESH_CURSOR, type PadContext, typingAt } from './cursor.ts';
import { claimsCut, possibleScores, typedCards, winsAtOnce, withUnusedJokers } from './hand.ts';
import type { NextMove } from './moves.ts';
import { readCards, readNumber, readPoints, saysChinchon } from './parse-entry.ts';
import { decksIn } from './tally.ts';

/** The most characters in an entry. Seven cards spelt out in full take fewer. */
const LONGEST = 200;

/** The arrows go through the scores that are possible: up and down by one, and sideways by ten. */
export function arrowKeys({ text, table, cursor, set }: PadContext): Binding[] {
  const { keys } = chinchonWords(text).pad;
  const { pad } = typingAt(table, cursor);
  const scores = possibleScores(pad.options, decksIn(pad));
  const points = readNumber(draftText(cursor.draft) || '0');
  if (points === undefined) return [];
  const move = (by: number): void => {
    const next =
      by > 0
        ? (scores.find((score) => score >= points + by) ?? Math.max(...scores))
        : (scores.findLast((score) => score <= points + by) ?? scores[0]);
    set({ draft: draftOf(figure(next)) });
  };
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
  cursor: { draft, mending, pendingMend },
  set,
}: PadContext): TextField | undefined {
  if (mending ? pendingMend || mending.isAnswer : table.finished) return undefined;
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
export function typingKeys({ text, cursor: { draft }, set }: PadContext): Binding[] {
  const { keys, notices } = chinchonWords(text).pad;
  const edit = editKeys(draft, (edited) => set({ draft: edited }));
  if (!draftText(draft)) return [{ ...edit, refusal: notices.nothingTyped }];
  return [
    { keys: ['Escape'], label: ['Esc', keys.clear], run: () => set({ draft: FRESH_CURSOR.draft }) },
    edit,
  ];
}

/** The move that the typed text means, or what is wrong with it. */
function readEntry({ store, text, table, cursor }: PadContext): NextMove | string {
  const { notices, refusals } = chinchonWords(text).pad;
  const { pad, seat } = typingAt(table, cursor);
  const { options, entries } = pad;
  const typed = draftText(cursor.draft).normalize();
  if (saysChinchon(typed)) return { type: 'chinchon', seat };
  const points = readPoints(typed);
  if (points !== undefined)
    return impossibleScore(text, pad, points) ?? { type: 'points', points, cut: cursor.cut };
  if (decksIn(pad) > 1) return refusals.twoDecks;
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

/** Enter hands the typed entry to `write`. */
export function enterKey(context: PadContext, write: (move: NextMove) => void): Binding {
  const { store, text, cursor, set } = context;
  const typed = draftText(cursor.draft);
  const { keys, notices } = chinchonWords(text).pad;
  return {
    keys: ['Enter'],
    label: ['Enter', keys.enter],
    refusal: !typed.trim() && notices.typeFirst,
    run() {
      // A refused number is cleared, but a sum or cards are left so that they can be corrected.
      if (readNumber(typed) !== undefined) set({ draft: draftOf('') });
      const move = readEntry(context);
      if (typeof move === 'string') notify(store, move);
      else write(move);
    },
  };
}
