import { possibleScores } from '../../chinchon/pad-hand.ts';
import { readPoints } from '../../chinchon/pad-typed.ts';
import { type Draft, draftOf, EDITS, wholeName } from '../../core/draft.ts';
import { printable } from '../../core/names.ts';
import { figure } from '../../text/format.ts';
import { ANY_KEY, type Binding, isText, type Press, stepOf } from '../binding.ts';
import { notify } from '../state.ts';
import type { AtPad } from './cursor.ts';

/** Seven cards spelt out in full take less than this. */
const LONGEST = 200;

/**
 * The letters that are text now, though they are commands elsewhere. A hand may begin with a queen
 * or a nine, but never with I, V, QQ or NN.
 */
function takenLetters(typed: string): string[] {
  if (!typed) return ['q', 'n'];
  return [...'qniv'].filter((letter) => letter !== typed);
}

function change({ set }: AtPad, draft: Draft): void {
  set({ draft, undone: undefined });
}

function insert(at: AtPad, key: string): void {
  const { store, text, local } = at;
  const { before, after } = local.draft;
  if (local.undone && key === 'n') {
    at.play(local.undone);
    return change(at, draftOf('un'));
  }
  const typed = before + printable(key);
  if (typed.length + after.length > LONGEST) notify(store, text.chinchonPad.notices.full);
  else change(at, { before: typed, after });
}

/** The arrows go through the scores that are possible: up and down by one, and sideways by ten. */
function arrowKeys(at: AtPad, points: number): Binding[] {
  const { keys } = at.text.chinchonPad;
  const scores = possibleScores(at.sight.view.options);
  function move(by: number): void {
    const next =
      by > 0
        ? (scores.find((score) => score >= points + by) ?? Math.max(...scores))
        : (scores.findLast((score) => score <= points + by) ?? scores[0]);
    change(at, draftOf(figure(next)));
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

/** The keys that type and mend a seat's points or cards. */
export function fieldKeys(at: AtPad): Binding[] {
  const { store, text, local, set } = at;
  const { keys, notices } = text.chinchonPad;
  const typed = wholeName(local.draft);
  const points = typed ? readPoints(typed) : 0;
  const edits = Object.keys(EDITS);
  const letters = takenLetters(typed);

  function typeAny(_: number, { key }: Press): void {
    if (isText(key)) insert(at, key);
    else notify(store, text.common.idleKey);
  }

  const blank: Binding = {
    keys: [' '],
    label: [text.chinchonPad.space, keys.cut],
    run: () => set({ cut: !local.cut, undone: undefined }),
  };
  const clear: Binding = {
    keys: ['Escape'],
    label: ['Esc', keys.clear],
    run: () => change(at, draftOf('')),
  };
  return [
    typed ? clear : blank,
    ...(points === undefined ? [] : arrowKeys(at, points)),
    {
      keys: edits,
      refusal: !typed && notices.nothingTyped,
      run: (index) => change(at, EDITS[edits[index]](local.draft)),
    },
    ...letters.map((letter) => ({ keys: [letter], run: () => insert(at, letter) })),
    { keys: [ANY_KEY], run: typeAny },
  ];
}
