// The sentences in which a hint or a verdict cites a principle.

import type { Teaching } from '../core/principle.ts';
import { capitalized } from './format.ts';
import type { Words } from './words.ts';

export interface PrincipleWords {
  readonly name: string;
  /** The sentence to remember, which follows the name and a colon. */
  readonly says: string;
  /** What a lesson adds: when the principle holds, and why. */
  readonly more: string;
}

export const principleSentence = ({ name, says }: PrincipleWords): string => `${name}: ${says}.`;

/** What the coach says first, and the `detail` that it keeps for those who ask. */
export interface Explanation {
  readonly why: string;
  readonly detail: string;
}

export const UNEXPLAINED: Explanation = { why: '', detail: '' };

/** `move` is the start of a sentence, and `reason` a clause that can end it. */
export function explanation<Id extends string>(
  { learning }: Words,
  principles: Readonly<Record<Id, PrincipleWords>>,
  { follows, breaks }: Teaching<Id>,
  move: string,
  reason: string,
): Explanation {
  if (breaks) {
    const { name } = principles[breaks];
    const exception = follows
      ? learning.beats(principles[follows].name, name)
      : learning.exception(name);
    return { why: `${move}. ${exception}: ${reason}.`, detail: '' };
  }
  if (!follows) return { why: `${move}: ${reason}.`, detail: '' };
  return {
    why: `${move}. ${principleSentence(principles[follows])}`,
    detail: `${capitalized(reason)}.`,
  };
}

export const inFull = ({ why, detail }: Explanation): string => `${why} ${detail}`.trimEnd();
