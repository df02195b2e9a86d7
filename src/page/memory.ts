// What this browser keeps, so that a reload or a second tab finds the guest's seat again.

import type { OwnSettings } from '../core/settings.ts';

interface Memory {
  readonly token: string;
  /** The name that the guest last had, and the address at which they still have it. */
  readonly name?: string;
  readonly seatedAt?: string;
  readonly settings: OwnSettings;
}

/** As for `join`, a token goes by the address without its code. */
const KEY = `hackahtzee ${location.pathname.replace(/[^/]+\/*$/, '')}`;

/** Plain http has `getRandomValues`, though not the rest of `crypto`. */
const newToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

/** A browser can be set to store nothing, and the seat is then kept only while the page is open. */
function tryStorage<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

let unstored: Memory = { token: newToken(), settings: {} };

/** It is read afresh each time, since another tab may have changed it. */
export const recall = (): Memory => tryStorage(() => JSON.parse(localStorage[KEY])) ?? unstored;

export function remember(changes: Partial<Memory>): void {
  unstored = { ...recall(), ...changes };
  tryStorage(() => localStorage.setItem(KEY, JSON.stringify(unstored)));
}

/** The name that the guest has at this table, if they have joined it. */
export function nameHere(): string | undefined {
  const { name, seatedAt } = recall();
  return seatedAt === location.pathname ? name : undefined;
}

// A tab that opens before any name is given must find this one's token.
remember({});
