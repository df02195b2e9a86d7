// The folder of secrets: the tables that this machine has hosted, and the key that its tokens as a
// guest are made from. Only their owner can read its files.

import { createHmac } from 'node:crypto';
import { appendFileSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Listen } from '../commands/options.ts';
import { commandFor, type Game } from '../core/game.ts';
import { parseJson, quietly, readBytes, writeAtomically } from '../storage/files.ts';
import { claim, isOpenElsewhere, release } from '../storage/lock.ts';
import { NAME, optionsSchema, playersSchema } from '../storage/schemas.ts';
import { newSecret } from './net/address.ts';
import { STAGES, type TableRecord } from './table/hosted-table.ts';

const OWNER_ONLY = 0o600;

const folderIn = (home: string): string => join(home, 'secrets');

const tableFile = (id: string): string => `table-${id}.json`;

function fileFor(home: string, name: string): string {
  mkdirSync(folderIn(home), { recursive: true, mode: 0o700 });
  return join(folderIn(home), name);
}

export interface StoredTable {
  /** It names the file, and stays the same when the code changes. */
  readonly id: string;
  readonly game: Game;
  readonly listen: Listen;
  readonly updated: string;
  readonly record: TableRecord;
}

const tableSchema = (
  game: Game,
): v.GenericSchema<unknown, Omit<StoredTable, 'id' | 'game'> & { game: string }> =>
  v.object({
    game: v.literal(commandFor(game)),
    listen: v.object({ host: v.optional(v.string()), port: v.number() }),
    updated: v.string(),
    record: v.object({
      code: v.pipe(v.string(), v.regex(/^[\dA-Z-]{11}$/)),
      options: optionsSchema(game),
      seed: v.optional(v.string()),
      files: v.array(v.string()),
      stage: v.picklist(STAGES),
      players: playersSchema(game, 0),
      guests: v.array(v.object({ name: NAME, digest: v.string() })),
      free: v.array(NAME),
      standIns: v.array(NAME),
    }),
  });

/** The latest first. One that is damaged is left out, and its guests then ask for their seats. */
export function storedTables(home: string, games: readonly Game[]): StoredTable[] {
  const names = quietly(() => readdirSync(folderIn(home))) ?? [];
  const tables = names.flatMap((name) => {
    const id = /^table-(\w+)\.json$/.exec(name)?.[1];
    const json = id && quietly(() => parseJson(readBytes(join(folderIn(home), name))));
    return games.flatMap((game) => {
      const { success, output } = v.safeParse(tableSchema(game), json);
      return id && success ? { ...output, id, game } : [];
    });
  });
  return tables.sort((a, b) => b.updated.localeCompare(a.updated));
}

export function storeTable(home: string, { id, game, ...rest }: StoredTable): void {
  const json = JSON.stringify({ game: commandFor(game), ...rest }, null, 2);
  writeAtomically(fileFor(home, tableFile(id)), Buffer.from(`${json}\n`), OWNER_ONLY);
}

export function forgetTable(home: string, id: string): void {
  quietly(() => rmSync(join(folderIn(home), tableFile(id))));
}

/** Keeps other windows from opening a table, until it is released. It is false if one has it open. */
export function claimTable(home: string, id: string): boolean {
  claim(home, tableFile(id));
  return !isOpenElsewhere(home, tableFile(id));
}

export const releaseTable = (home: string, id: string): void => release(home, tableFile(id));

/** Two guests on one machine may both make it at once, so each appends and the first one stands. */
function guestKey(home: string): string {
  const file = fileFor(home, 'guest.key');
  const read = (): string | undefined => /[\da-f]{32}/.exec(String(readBytes(file)))?.[0];
  if (!quietly(read)) appendFileSync(file, `${newSecret()}\n`, { mode: OWNER_ONLY });
  return read() ?? newSecret();
}

/**
 * This machine's token for the tables at an address, whatever their code. No other address gets the
 * same. If the disk fails, it lasts only as long as the program.
 */
export function tokenFor(home: string, address: URL): string {
  const place = address.origin + address.pathname.replace(/[^/]+\/*$/, '');
  return createHmac('sha256', quietly(() => guestKey(home)) ?? newSecret())
    .update(place)
    .digest('hex')
    .slice(0, 32);
}
