import { around, range } from '../core/lists.ts';
import type { Words } from '../words/words.ts';

/** How a key reached the program. */
export interface Arrival {
  /** In milliseconds. */
  readonly at: number;
  /** Other keys came in the same read of the terminal, as from a script or a paste. */
  readonly burst: boolean;
  /** That read held only this key, several times over, as it may when a key is held down. */
  readonly repeated: boolean;
}

/**
 * The same key or tap again within this many milliseconds counts as an accident. It is this long
 * because a held key may take 660 ms to start repeating.
 */
export const SLIP = 700;

export interface Press extends Arrival {
  readonly key: string;
  /** The text as it was typed, if the key is text. `key` is then the same in lower case. */
  readonly typed?: string;
  /** The key before it was the same, and came so recently that this one may be an accident. */
  readonly slipped: boolean;
}

/**
 * One of a screen's bindings, which drive dispatch, the footer and the help. A key is typed text in
 * lower case, a name such as `Enter`, or a click such as `Click die 2`.
 */
export interface Binding {
  readonly keys: readonly string[];
  /** How the keys are written, then their word in the footer and their line in the help. */
  readonly label?: readonly [shown: string, words: readonly string[]];
  /** The key that a click on its label presses, if not the first. `false` if no one key fits. */
  readonly click?: string | false;
  /** The footer lists it only when there is room. */
  readonly minor?: boolean;
  /** Why the binding is disabled now. It is shown if the key is pressed. */
  readonly refusal?: string | false;
  /** The action can't be undone, so a press that has `slipped` is ignored. */
  readonly final?: boolean;
  /** The action shows a hidden hand, so a press that is `repeated` is ignored. */
  readonly reveals?: boolean;
  /** `index` says which of the `keys` was pressed. */
  run(index: number, press: Press): void;
}

/**
 * Background work, such as asking the coach. After every change the screen lists the chores that
 * it wants. One starts when its id appears in that list, and is aborted when its id is gone.
 */
export interface Chore {
  /** A name, or the object that the chore looks after. */
  readonly id: string | object;
  run(signal: AbortSignal): Promise<void> | void;
}

/**
 * A chore that runs in a microtask. Chores start during a store update, which must finish before
 * `work` makes another.
 */
export function soon(id: string, work: () => void): Chore {
  return { id, run: () => Promise.resolve().then(work) };
}

/** An answer from the worker, which is `undefined` until it comes. */
export type CoachAnswer<Answer> = Answer | 'failed' | undefined;

export const answerIn = <Answer>(answer: CoachAnswer<Answer>): Answer | undefined =>
  answer === 'failed' ? undefined : answer;

export const failed = (): 'failed' => 'failed';

export const click = (what: string, index = 0): string => `Click ${what} ${index}`;

export const clicks = (what: string, count: number): string[] =>
  range(count).map((index) => click(what, index));

export const digits = (count: number): string[] => range(count).map((index) => String(index + 1));

/**
 * Turns the index of a pressed key into a direction: −1 for Up or Left, and 1 for Down or Right.
 * Such keys are always listed in that order.
 */
export const stepOf = (index: number): number => (index % 2) * 2 - 1;

/** Only for bindings that scroll or move a cursor, so that the wheel never changes a value. */
export const WHEEL = ['WheelUp', 'WheelDown'];

/** Among a binding's keys, this matches every key that no other binding has. */
export const ANY_KEY = 'Any';

/** The keys that move a cursor up and down a list of `length` rows, wrapping at the ends. */
export function chooseKey(
  { common }: Words,
  cursor: number,
  length: number,
  moveTo: (row: number) => void,
): Binding {
  return {
    keys: ['Up', 'Down', ...WHEEL],
    label: ['↑↓', common.keys.choose],
    click: 'Down',
    run: (index) => moveTo(around(cursor + stepOf(index), length)),
  };
}
