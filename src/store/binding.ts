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
 * The same key or tap again within this many milliseconds is a slip. A held key may take 660 to
 * repeat.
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
 * One row of a screen's key table, which drives dispatch, the footer and the help. A key is typed
 * text in lower case, a name such as `Enter`, or a click such as `Click die 2`.
 */
export interface Binding {
  readonly keys: readonly string[];
  /** How the keys are written, then their word in the footer and their line in the help. */
  readonly label?: readonly [shown: string, words: readonly string[]];
  /** The key that a click on its label presses, if not the first. `false` if no one key fits. */
  readonly click?: string | false;
  /** The footer lists it only when there is room. */
  readonly minor?: boolean;
  /** Why it can't work now. */
  readonly refusal?: string | false;
  /** It can't be taken back, so it ignores a press that has `slipped`. */
  readonly final?: boolean;
  /** It shows a hidden hand, so it also ignores a press that is `repeated`. */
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
 * A chore that changes the store. Chores start in the middle of a change, which has to end first.
 */
export function soon(id: string, work: () => void): Chore {
  return { id, run: () => Promise.resolve().then(work) };
}

/** An answer from the worker, which is `undefined` until it comes. */
export type CoachAnswer<Answer> = Answer | 'failed' | undefined;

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

/** Only rows that scroll or move a cursor take these, so that the wheel never changes a value. */
export const WHEEL = ['WheelUp', 'WheelDown'];

/** In a row's keys, it stands for every key that no other row has. */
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
