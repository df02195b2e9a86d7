import { graphemesOf } from '../core/text.ts';
import type { Binding } from './binding.ts';

/** Text that is being typed, on either side of the caret. */
export interface Draft {
  readonly before: string;
  readonly after: string;
}

/** The place on a screen that typed text goes to. */
export interface TextField {
  readonly draft: Draft;
  type(text: string): void;
  /**
   * In a field every letter is text, so commands such as Q are off. If this is set, a command runs
   * when its letter is all that has been typed and Enter follows.
   */
  readonly commands?: { clear(): void };
}

export const draftOf = (name: string): Draft => ({ before: name, after: '' });

export const draftText = ({ before, after }: Draft): string => before + after;

const lastOf = (text: string): string => graphemesOf(text).at(-1) ?? '';

const firstOf = (text: string): string => graphemesOf(text)[0] ?? '';

const withoutLast = (text: string): string => text.slice(0, text.length - lastOf(text).length);

const withoutFirst = (text: string): string => text.slice(firstOf(text).length);

/**
 * What each editing key does. They move by whole characters, even those made of several code
 * points.
 */
const EDITS: Readonly<Record<string, (draft: Draft) => Draft>> = {
  Left: ({ before, after }) => ({ before: withoutLast(before), after: lastOf(before) + after }),
  Right: ({ before, after }) => ({ before: before + firstOf(after), after: withoutFirst(after) }),
  Home: (draft) => ({ before: '', after: draftText(draft) }),
  End: (draft) => draftOf(draftText(draft)),
  Backspace: ({ before, after }) => ({ before: withoutLast(before), after }),
  Delete: ({ before, after }) => ({ before, after: withoutFirst(after) }),
  Clear: () => draftOf(''),
};

/** The keys that move the caret and erase. */
export function editKeys(draft: Draft, change: (draft: Draft) => void): Binding {
  const keys = Object.keys(EDITS);
  return { keys, run: (index) => change(EDITS[keys[index]](draft)) };
}
