import { range } from '../core/lists.ts';
import type { Text } from '../text/text.ts';

/**
 * One row of a screen's key table, which drives dispatch, the footer and the help. A key is typed
 * text in lower case, a name such as `Enter`, or a click.
 */
export interface Binding {
  readonly keys: readonly string[];
  /** How the keys are written, and what they are called. Without it the row is not listed. */
  readonly label?: readonly [shown: string, action: keyof Text['common']['keys']];
  /** The footer lists it only when there is room. */
  readonly minor?: boolean;
  /** Why it can't work now. */
  readonly refusal?: string | false;
  /** Is told which of the keys it was. */
  run(index: number): void;
}

/** Work that a state calls for. It starts when its id appears, and is aborted when that goes. */
export interface Chore {
  readonly id: string;
  run(signal: AbortSignal): Promise<void>;
}

export const click = (what: string, index = 0): string => `Click ${what} ${index}`;
export const clicks = (what: string, count: number): string[] =>
  range(count).map((index) => click(what, index));
export const digits = (count: number): string[] => range(count).map((index) => String(index + 1));
export const isText = (key: string): boolean => !/^[A-Z]/.test(key);

/** For a pair of arrow keys: −1 for the first, and 1 for the second. */
export const stepOf = (index: number): number => (index % 2) * 2 - 1;
