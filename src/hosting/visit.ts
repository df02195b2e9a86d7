// What a table makes of the code and the token that a guest has shown.

import { digestOfSecret, isSameCode } from './net/address.ts';
import type { Visit } from './net/door.ts';
import { LIMITS } from './net/protocol.ts';
import { everyone, type Guest, type GuestList, has, namesWith } from './table/guest-list.ts';
import type { HostedTable } from './table/hosted-table.ts';

export const hasCode = (table: HostedTable, { code }: Visit): boolean =>
  isSameCode(code, table.code());

/** Several guests on one machine have the same token. */
export function guestsWithToken(table: HostedTable, { token }: Visit): Guest[] {
  const shown = digestOfSecret(token);
  return table.list().guests.filter(({ digest }) => digest === shown);
}

const isFull = ({ present }: GuestList): boolean => present.length >= LIMITS.screens;

/** A full table takes no more watchers. It still takes a name that has a seat, even a free one. */
export const hasRoomFor = (table: HostedTable, name: string): boolean =>
  !isFull(table.list()) || has(everyone(table.list()), name);

/** Whether there is any name that a visitor could get in under. */
export function hasRoom(table: HostedTable, visit: Visit): boolean {
  const list = table.list();
  const own = guestsWithToken(table, visit).map(({ name }) => name);
  return (
    !isFull(list) || [...own, ...namesWith(list, 'free')].some((name) => hasRoomFor(table, name))
  );
}
