// The keys that every game's table has in common.

import type { Words } from '../../words/words.ts';
import { ANY_KEY, type Binding, type CoachAnswer, type Press } from '../binding.ts';
import { goBack } from '../screens.ts';
import { notify, type Store, wordsOf } from '../state.ts';
import type { TableContext } from './spec.ts';

type AnyTable = Pick<
  TableContext<unknown, unknown, unknown>,
  'store' | 'text' | 'hinting' | 'comparing' | 'hint' | 'undo'
>;

interface Coaching<Advice> {
  /** Why no hint can be given now. */
  readonly blocked: string | false;
  readonly advice: CoachAnswer<Advice>;
  /** Whether a second H has other moves to show. The default is true. */
  readonly hasOthers?: boolean;
  /** Sends the cursor to what is advised, now or when the advice comes. */
  follow(): void;
  apply(advice: Advice): void;
}

/** H asks for a hint, H again for the other moves, and A plays it. */
export function hintKeys<Advice>(
  { text: { common }, hinting, comparing, hint }: AnyTable,
  { blocked, advice, hasOthers = true, follow, apply }: Coaching<Advice>,
): Binding[] {
  if (!hint) return [];
  const unready = advice === 'failed' ? common.coachFailed : !advice && common.stillThinking;
  return [
    {
      keys: ['h'],
      label:
        comparing || (hinting && !hasOthers)
          ? undefined
          : ['H', hinting ? common.keys.compare : common.keys.hint],
      minor: hinting,
      refusal: blocked,
      run() {
        follow();
        hint.ask();
      },
    },
    {
      keys: ['a'],
      label: ['A', common.keys.apply],
      refusal: blocked || (hinting ? unready : common.askFirst),
      final: true,
      run: () => advice && advice !== 'failed' && apply(advice),
    },
  ];
}

/** Enter is refused between H and the hint, because the hint is about to move the cursor. */
export function awaitingHint(
  { text, hint }: AnyTable,
  advice: CoachAnswer<unknown>,
): string | false {
  return Boolean(hint?.asked) && !advice && text.common.stillThinking;
}

/** Takes down the notice that the coach is still thinking, once it has answered. */
export function stopWaiting(store: Store): void {
  if (store.getState().notice === wordsOf(store).common.stillThinking) notify(store, '');
}

/** U, which shows the `notice` as it undoes. In a review it has no keys, and so does nothing. */
export function undoKey(
  { store, undo }: AnyTable,
  words: readonly string[],
  notice: string,
): Binding {
  if (!undo) return { keys: [], run() {} };
  return {
    keys: ['u'],
    label: ['U', words],
    refusal: undo.refusal,
    run() {
      notify(store, notice);
      undo.run();
    },
  };
}

/** Undoing on a finished pad takes its result out of the records, so U asks for Enter first. */
export function reopenKeys(store: Store, undo: Binding): Binding[] {
  const warn: Binding = {
    ...undo,
    final: false,
    run: () => store.setState({ warned: 'reopen', notice: wordsOf(store).common.reopen }),
  };
  if (store.getState().warned !== 'reopen') return [warn];
  return [
    { ...undo, keys: ['Enter'], label: undo.label && ['Enter', undo.label[1]] },
    { ...warn, label: undefined },
  ];
}

/** A pad's only keys while it asks the player to confirm a correction. */
export function mendQuestionKeys(
  { common }: Words,
  make: () => void,
  leave: () => void,
): Binding[] {
  return [
    {
      keys: ['Enter'],
      label: ['Enter', common.keys.mendAnyway],
      final: true,
      run: make,
    },
    { keys: ['Escape'], label: ['Esc', common.keys.leaveIt], run: leave },
    { keys: [ANY_KEY], refusal: common.mendQuestion, run() {} },
  ];
}

/**
 * In a computer's turn any key hurries it. A key that starts a turn, such as the one that rolls,
 * is also kept, and runs when the person's turn comes.
 */
export function hurryKeys(
  store: Store,
  turnStartKeys: readonly string[],
  hurry: () => void,
): Binding[] {
  const { keys, keyNames } = wordsOf(store).common;
  function hurryAndWait(_: number, press: Press): void {
    hurry();
    store.setState(({ typedAhead }) => ({ typedAhead: [press, ...typedAhead] }));
  }
  return [
    { keys: [ANY_KEY], label: [keyNames.any, keys.skip], run: hurry },
    { keys: turnStartKeys, run: hurryAndWait },
  ];
}

/** Drops the keys kept for a person's next turn, since on the result Space would start a rematch. */
export function dropTurnStarts(store: Store, turnStartKeys: readonly string[] = []): void {
  store.setState(({ typedAhead }) => ({
    typedAhead: typedAhead.filter(({ key, burst }) => burst || !turnStartKeys.includes(key)),
  }));
}

/** Opens the review. It is `final` because A also plays a hint, and may be pressed twice. */
export function reviewKey(words: readonly string[], open: () => void): Binding {
  return {
    keys: ['a', 'Down'],
    label: ['A', words],
    final: true,
    run: () => open(),
  };
}

/** The keys of a finished game. */
export function endingKeys(
  store: Store,
  rematch: Pick<Binding, 'refusal' | 'run'>,
  review?: () => void,
): Binding[] {
  const text = wordsOf(store);
  const { keys } = text.common;
  const back = store.getState().under.at(-1)?.screen.returnKey?.(text);
  const rows: (Binding | undefined)[] = [
    back && {
      keys: ['Enter'],
      label: ['Enter', back],
      final: true,
      run: () => goBack(store),
    },
    {
      keys: ['r', ' '],
      label: ['R', keys.rematch],
      minor: Boolean(back),
      final: true,
      ...rematch,
    },
    review && reviewKey(keys.review, review),
  ];
  return rows.filter((row) => row !== undefined);
}
