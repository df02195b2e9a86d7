// The `secrets` folder, which only its owner can read, and this machine's secret as a guest.

import { createHmac } from 'node:crypto';
import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { quietly, readBytes } from '../storage/files.ts';
import { withoutCode } from './net/address.ts';
import { newSecret } from './net/codes.ts';

export const OWNER_ONLY = 0o600;

export const secretsIn = (dataFolder: string): string => join(dataFolder, 'secrets');

export function secretFile(dataFolder: string, name: string): string {
  mkdirSync(secretsIn(dataFolder), { recursive: true, mode: 0o700 });
  return join(secretsIn(dataFolder), name);
}

/** Two guests on one machine may both make it at once, so each appends and the first one stands. */
function storedSecret(dataFolder: string): string {
  const file = secretFile(dataFolder, 'guest.key');
  const read = (): string | undefined => /[\da-f]{32}/.exec(String(readBytes(file)))?.[0];
  if (!quietly(read)) appendFileSync(file, `${newSecret()}\n`, { mode: OWNER_ONLY });
  return read() ?? newSecret();
}

/** What this machine's private key is made from. If the disk fails, it lasts only for this run. */
export const guestSecret = (dataFolder: string): string =>
  quietly(() => storedSecret(dataFolder)) ?? newSecret();

/** The token that identifies this machine to a hosted table stored by an older version. */
export function tokenFor(secret: string, address: URL): string {
  return createHmac('sha256', secret)
    .update(address.origin + withoutCode(address.pathname))
    .digest('hex')
    .slice(0, 32);
}
