// What a table makes of the code and the token that a guest has shown.

import { identity } from '../core/players.ts';
import { digestOfSecret, isSameCode } from './net/address.ts';
import type { Visit } from './net/door.ts';
import type { Guest } from './table/guest-list.ts';
import type { HostedTable } from './table/hosted-table.ts';

export const hasCode = (table: HostedTable, { code }: Visit): boolean =>
  isSameCode(code, table.code());

/** Several guests on one machine have the same token. */
export function guestsWithToken(table: HostedTable, { token }: Visit): Guest[] {
  const shown = digestOfSecret(token);
  return table.list().guests.filter(({ digest }) => digest === shown);
}

export const returningAs = (
  table: HostedTable,
  visit: Visit,
  name = visit.name ?? '',
): Guest | undefined =>
  guestsWithToken(table, visit).find((guest) => identity(guest.name) === identity(name));
