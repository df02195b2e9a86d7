// The tables that this machine has hosted, each in a file among its secrets.

import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Listen } from '../commands/options.ts';
import { commandFor, type Game } from '../core/game.ts';
import { parseJson, quietly, readBytes, writeAtomically } from '../storage/files.ts';
import { claim, isOpenElsewhere, release } from '../storage/lock.ts';
import { NAME, optionsSchema, playersSchema } from '../storage/schemas.ts';
import { BY_TOKEN } from './admission.ts';
import { OWNER_ONLY, secretFile, secretsIn } from './secrets.ts';
import { type HostedRecord, STAGES } from './table/hosted-table.ts';

const tableFile = (id: string): string => `table-${id}.json`;

export interface StoredTable {
  /** It names the file, and stays the same when the code changes. */
  readonly id: string;
  readonly listen: Listen;
  readonly updated: string;
  /** The host closed it between two games, and wasn't cut short. */
  readonly isClosed: boolean;
  readonly record: HostedRecord;
}

const CODE = v.pipe(v.string(), v.regex(/^[\dA-Z-]{11}$/));

const NAMES = v.array(NAME);

type StoredRecord = Omit<HostedRecord, 'game'>;

type CommonFields = 'code' | 'options' | 'seed' | 'stage' | 'players' | 'free' | 'standIns';

const commonFields = (
  game: Game,
): { [Name in CommonFields]: v.GenericSchema<unknown, StoredRecord[Name]> } => ({
  code: CODE,
  options: optionsSchema(game),
  seed: v.optional(v.string()),
  stage: v.picklist(STAGES),
  players: playersSchema(game, 0),
  free: NAMES,
  standIns: NAMES,
});

const recordSchema = (game: Game): v.GenericSchema<unknown, StoredRecord> =>
  v.object({
    ...commonFields(game),
    earlierCodes: v.array(CODE),
    waiting: NAMES,
    guests: v.array(
      v.object({
        name: NAME,
        key: v.string(),
        device: v.number(),
        joinedAs: v.optional(NAME),
        isCurtained: v.optional(v.boolean()),
      }),
    ),
    leader: v.optional(NAME),
    games: v.array(v.object({ file: v.string(), players: NAMES, winners: v.optional(NAMES) })),
  });

/** The older format: one game with its rematches, and guests who had tokens instead of keys. */
const oneGameSchema = (game: Game): v.GenericSchema<unknown, StoredRecord> =>
  v.pipe(
    v.object({
      ...commonFields(game),
      files: v.array(v.string()),
      guests: v.array(v.object({ name: NAME, digest: v.string() })),
    }),
    v.transform(({ files, guests, stage, ...rest }) => ({
      ...rest,
      // A `new` table that names a file was stopped just as it dealt that game.
      stage: stage === 'new' && files.length > 0 ? 'saved' : stage,
      earlierCodes: [],
      waiting: [],
      guests: guests.map(({ name, digest }, device) => ({ name, key: BY_TOKEN + digest, device })),
      // This format has no results. The current game's players and winners come from its save.
      games: files.map((file, place) => ({
        file,
        players: [],
        winners: stage === 'finished' || place < files.length - 1 ? [] : undefined,
      })),
    })),
  );

const tableSchema = (game: Game): v.GenericSchema<unknown, Omit<StoredTable, 'id'>> =>
  v.pipe(
    v.object({
      game: v.literal(commandFor(game)),
      listen: v.object({ host: v.optional(v.string()), port: v.number() }),
      updated: v.string(),
      isClosed: v.optional(v.boolean(), false),
      record: v.union([recordSchema(game), oneGameSchema(game)]),
    }),
    v.transform(({ game: _, record, ...rest }) => ({ ...rest, record: { ...record, game } })),
  );

/** The latest first. One that is damaged is left out, and its guests then ask for their seats. */
export function storedTables(dataFolder: string, games: readonly Game[]): StoredTable[] {
  const names = quietly(() => readdirSync(secretsIn(dataFolder))) ?? [];
  const tables = names.flatMap((name) => {
    const id = /^table-(\w+)\.json$/.exec(name)?.[1];
    const json = id && quietly(() => parseJson(readBytes(join(secretsIn(dataFolder), name))));
    return games.flatMap((game) => {
      const { success, output } = v.safeParse(tableSchema(game), json);
      return id && success ? { ...output, id } : [];
    });
  });
  return tables.sort((a, b) => b.updated.localeCompare(a.updated));
}

export function storeTable(
  dataFolder: string,
  { id, record: { game, ...record }, ...rest }: StoredTable,
): void {
  const json = JSON.stringify({ game: commandFor(game), ...rest, record }, null, 2);
  writeAtomically(secretFile(dataFolder, tableFile(id)), Buffer.from(`${json}\n`), OWNER_ONLY);
}

export function forgetTable(dataFolder: string, id: string): void {
  quietly(() => rmSync(join(secretsIn(dataFolder), tableFile(id))));
}

/** Stops other windows from opening a hosted table. Returns false if one already has it open. */
export function claimTable(dataFolder: string, id: string): boolean {
  claim(dataFolder, tableFile(id));
  return !isOpenElsewhere(dataFolder, tableFile(id));
}

export const releaseTable = (dataFolder: string, id: string): void =>
  release(dataFolder, tableFile(id));
