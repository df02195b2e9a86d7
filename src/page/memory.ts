// What this browser keeps, so that a reload or a second tab finds the guest's seat again.

import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import type { OwnSettings } from '../core/settings.ts';
import { withoutCode } from '../hosting/net/address.ts';

interface Memory {
  /** What the guest's private key is made from. It never leaves the browser. */
  readonly secret: string;
  /** A table that was stored before there were keys knows the guest by this. */
  readonly token?: string;
  /** The name that the guest last had. `seatedAt` is the address's path, until they leave. */
  readonly name?: string;
  readonly seatedAt?: string;
  readonly settings: OwnSettings;
  /** The game that was on the table last. */
  readonly game?: string;
  readonly isMuted?: boolean;
}

/** The `localStorage` key. It leaves out the code, and so lasts from one evening to the next. */
const KEY = `hackahtzee ${withoutCode(location.pathname)}`;

/** A browser can be set to store nothing, and the seat is then kept only while the page is open. */
function tryStorage<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

let unstored: Memory = { secret: bytesToHex(randomBytes(16)), settings: {} };

/** It is read afresh each time, since another tab may have changed it. */
export const recall = (): Memory => ({
  ...unstored,
  ...tryStorage(() => JSON.parse(localStorage[KEY])),
});

export function remember(changes: Partial<Memory>): void {
  unstored = { ...recall(), ...changes };
  tryStorage(() => localStorage.setItem(KEY, JSON.stringify(unstored)));
}

/** The name that the guest has at this table, if they have joined it. */
export function nameHere(): string | undefined {
  const { name, seatedAt } = recall();
  return seatedAt === location.pathname ? name : undefined;
}

/** What is selected, but not yet played, at this `positionId`. Each game adds its own fields. */
export interface Chosen {
  readonly positionId?: string;
  readonly wantsHint?: boolean;
}

/** The `sessionStorage` key. It includes the code, and lasts only through this tab's reloads. */
const CHOSEN_KEY = `hackahtzee ${location.pathname}`;

export const recallChosen = (): Chosen =>
  tryStorage(() => JSON.parse(sessionStorage[CHOSEN_KEY])) ?? {};

export const rememberChosen = (chosen: Chosen): void =>
  tryStorage(() => sessionStorage.setItem(CHOSEN_KEY, JSON.stringify(chosen)));

// Store the secret at once, so that a second tab opened before joining gets the same one.
remember({});
