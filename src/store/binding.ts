import { range } from '../core/lists.ts';

export interface Arrival {
  /** In milliseconds. */
  readonly at: number;
  /** Other keys came in the same read of the terminal, as from a script or a paste. */
  readonly burst: boolean;
  /** That read held nothing but this key, repeated, as a held key's may. */
  readonly repeated: boolean;
}

export interface Press extends Arrival {
  readonly key: string;
  /** It is the key before, again and at once. */
  readonly slipped: boolean;
}

/**
 * One row of a screen's key table, which drives dispatch, the footer and the help. A key is typed
 * text in lower case, a name such as `Enter`, or a click.
 */
export interface Binding {
  readonly keys: readonly string[];
  /** How the keys are written, then their word in the footer and their line in the help. */
  readonly label?: readonly [shown: string, words: readonly string[]];
  /** The footer lists it only when there is room. */
  readonly minor?: boolean;
  /** Why it can't work now. */
  readonly refusal?: string | false;
  /** Its step can't be taken back, so a key that slips and comes twice doesn't take it. */
  readonly final?: boolean;
  /** It shows a hidden hand, so a read of nothing but this key, repeated, is a slip too. */
  readonly reveals?: boolean;
  /** Is told which of the keys it was. */
  run(index: number, press: Press): void;
}

/** Work that a state calls for. It starts when its id appears, and is aborted when that goes. */
export interface Chore {
  readonly id: string;
  run(signal: AbortSignal): Promise<void>;
}

/** What the worker has been asked for: nothing until it answers. */
export type CoachAnswer<Answer> = Answer | 'failed' | undefined;

export const failed = (): 'failed' => 'failed';

export const click = (what: string, index = 0): string => `Click ${what} ${index}`;

export const clicks = (what: string, count: number): string[] =>
  range(count).map((index) => click(what, index));

export const digits = (count: number): string[] => range(count).map((index) => String(index + 1));

export const isText = (key: string): boolean => !/^[A-Z]/.test(key);

/** For a pair of arrow keys: −1 for the first, and 1 for the second. */
export const stepOf = (index: number): number => (index % 2) * 2 - 1;

/** Only rows that scroll or move a cursor take these, so that the wheel never changes a value. */
export const WHEEL = ['WheelUp', 'WheelDown'];

/** In a row's keys, it stands for every key that no other row has. */
export const ANY_KEY = 'Any';
