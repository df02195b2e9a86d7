import { cleanName } from '../core/players.ts';
import { graphemesOf, printable } from '../core/text.ts';

/** A name in the typing, on either side of the caret. */
export interface Draft {
  readonly before: string;
  readonly after: string;
}

export const draftOf = (name: string): Draft => ({ before: name, after: '' });

export const draftText = ({ before, after }: Draft): string => before + after;

const lastOf = (text: string): string => graphemesOf(text).at(-1) ?? '';

const firstOf = (text: string): string => graphemesOf(text)[0] ?? '';

const withoutLast = (text: string): string => text.slice(0, text.length - lastOf(text).length);

const withoutFirst = (text: string): string => text.slice(firstOf(text).length);

/** What each editing key does. They go by whole characters, however many code points those take. */
export const EDITS: Readonly<Record<string, (draft: Draft) => Draft>> = {
  Left: ({ before, after }) => ({ before: withoutLast(before), after: lastOf(before) + after }),
  Right: ({ before, after }) => ({ before: before + firstOf(after), after: withoutFirst(after) }),
  Home: (draft) => ({ before: '', after: draftText(draft) }),
  End: (draft) => draftOf(draftText(draft)),
  Backspace: ({ before, after }) => ({ before: withoutLast(before), after }),
  Delete: ({ before, after }) => ({ before, after: withoutFirst(after) }),
  Clear: () => draftOf(''),
};

const visibleLength = (text: string): number =>
  printable(text).normalize().replace(/\s+/g, '').length;

/** Puts in as much of the text as there is room for, and says whether that was all of it. */
export function insert({ before, after }: Draft, text: string): { draft: Draft; fits: boolean } {
  const kept = cleanName(before + text, after);
  return {
    draft: { before: kept, after },
    fits: visibleLength(kept) === visibleLength(before + text),
  };
}
