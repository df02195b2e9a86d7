// A table's address, `http://HOST:PORT/CODE`, and the secrets that let someone in.

import { hash, randomBytes, randomInt } from 'node:crypto';

import { range } from '../../core/lists.ts';

/** None looks like another, as 0 and O do, or sounds like one in Spanish or English, as B and V. */
const SYMBOLS = '2346789ACEFHJKLMPQRTUWXY';

/** Nine of 24 symbols make 41 bits. */
export function newCode(): string {
  const group = (): string =>
    range(3)
      .map(() => SYMBOLS[randomInt(SYMBOLS.length)])
      .join('');
  return range(3).map(group).join('-');
}

/** 128 random bits, such as for the key that a guest's tokens are made from. */
export const newSecret = (): string => randomBytes(16).toString('hex');

/** Secrets are compared by their digests, so that the time it takes gives nothing away. */
export const digestOfSecret = (secret: string): string => hash('sha256', secret);

/** Case and dashes make no difference. */
export function isSameCode(typed: string, code: string): boolean {
  const digest = (text: string): string =>
    digestOfSecret(text.toUpperCase().replace(/[^\dA-Z]/g, ''));
  return digest(typed) === digest(code);
}

/** The last part of a path, since a proxy may put parts of its own before it. */
export const codeIn = (path: string): string =>
  path.replace(/\?.*/s, '').split('/').findLast(Boolean) ?? '';

/** Reads an address as people type it, with or without its `http://`. */
export function parseAddress(typed: string): URL | undefined {
  const text = typed
    .normalize('NFKC')
    .trim()
    .replace(/[‐-―−]/g, '-');
  const address = URL.parse(/^\w+:\/\//.test(text) ? text : `http://${text}`);
  return address && /^https?:$/.test(address.protocol) && codeIn(address.pathname)
    ? address
    : undefined;
}
