// The code that lets someone join a table, and other random secrets.

import { hash, randomBytes, randomInt } from 'node:crypto';
import { range } from '../../core/lists.ts';
import { plainCode } from './address.ts';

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

/** 128 random bits. */
export const newSecret = (): string => randomBytes(16).toString('hex');

/** Codes are compared by their digests, so that the time it takes gives nothing away. */
export const isSameCode = (typed: string, code: string): boolean =>
  hash('sha256', plainCode(typed)) === hash('sha256', plainCode(code));
