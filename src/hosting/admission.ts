// Checks a visitor's code and proof against the hosted table, and whether there is room.

import { createPublicKey, verify } from 'node:crypto';
import { quietly } from '../storage/files.ts';
import { isSameCode } from './net/codes.ts';
import type { Visit } from './net/door.ts';
import { signedText, tokenProof } from './net/proof.ts';
import { LIMITS } from './net/protocol.ts';
import { emptySeats, everyone, type Guest, type GuestList, has } from './table/guest-list.ts';
import type { HostedTable } from './table/hosted-table.ts';

/** Older versions knew guests by a token. Such a guest's `key` is this prefix plus its digest. */
export const BY_TOKEN = 'token ';

export const hasCode = (hostedTable: HostedTable, { code }: Visit): boolean =>
  isSameCode(code, hostedTable.code());

function isSigned(hostedTable: HostedTable, { nonce, proof: { key, signature } }: Visit): boolean {
  const x = Buffer.from(key, 'hex').toString('base64url');
  const publicKey = quietly(() =>
    createPublicKey({ key: { kty: 'OKP', crv: 'Ed25519', x }, format: 'jwk' }),
  );
  return [hostedTable.code(), ...hostedTable.earlierCodes()].some(
    (code) =>
      publicKey && verify(null, signedText(nonce, code), publicKey, Buffer.from(signature, 'hex')),
  );
}

/** The guests whom a visitor has proved to be. All those on one machine have the same key. */
export function ownGuests(hostedTable: HostedTable, visit: Visit): Guest[] {
  const { nonce, proof } = visit;
  return hostedTable
    .list()
    .guests.filter(({ key }) =>
      key.startsWith(BY_TOKEN)
        ? proof.token === tokenProof(key.slice(BY_TOKEN.length), nonce)
        : proof.key === key && isSigned(hostedTable, visit),
    );
}

const isFull = ({ present }: GuestList): boolean => present.length >= LIMITS.screens;

/** A full table takes no new watchers, but still takes a name that has a seat or is there. */
export const hasRoomFor = (list: GuestList, name: string): boolean =>
  !isFull(list) || has(everyone(list), name);

/** Whether there is any name that a visitor could get in under. A television needs none. */
export function hasRoom(hostedTable: HostedTable, visit: Visit): boolean {
  const list = hostedTable.list();
  return (
    visit.page === 'television' ||
    !isFull(list) ||
    emptySeats(list).length > 0 ||
    ownGuests(hostedTable, visit).some(({ name }) => hasRoomFor(list, name))
  );
}
