import { possibleScores } from '../../chinchon/pad-hand.ts';
import { readNumber } from '../../chinchon/pad-typed.ts';
import { draftOf, draftText, EDITS } from '../../core/draft.ts';
import { printable } from '../../core/names.ts';
import { figure } from '../../text/format.ts';
import { ANY_KEY, type Binding, isText, type Press, stepOf } from '../binding.ts';
import { notify } from '../state.ts';
import type { PadContext } from './cursor.ts';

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
