import * as v from 'valibot';
import type { Game } from '../core/game.ts';
import { range } from '../core/lists.ts';
import { memoize } from '../core/memo.ts';
import {
  FORMAT_VERSION,
  firstSeats,
  type GameRecord,
  IllegalMove,
  type Replayed,
  replay,
} from '../core/record.ts';
import type { Result } from '../core/summary.ts';
import { Problem } from '../words/words.ts';
import { parseJson } from './files.ts';
import { recordSchema } from './schemas.ts';
import { seal, unseal } from './seal.ts';

/** A file that has been read and checked, but not replayed. */
export interface SaveFile {
  readonly game: Game;
  readonly record: GameRecord;
  readonly sealed: unknown;
}

const schemaFor = memoize(recordSchema);

const HEADING = v.looseObject({ version: v.unknown() });

const badField = (field: string): Problem =>
  new Problem(({ common }) => common.disk.badField(field));

/**
 * The limit for a game, or for each hand of a match. No real game gets near it, and a file with far
 * more would take minutes to replay.
 */
const MOST_MOVES = 20_000;

function checkLength(game: Game, { moves }: GameRecord): void {
  if (moves.length <= MOST_MOVES) return;
  const deal = game.nextHand ? game.formatMove(game.nextHand) : undefined;
  let inHand = 0;
  for (const move of moves) {
    inHand = move === deal ? 0 : inHand + 1;
    if (inHand > MOST_MOVES) throw new Problem(({ common }) => common.disk.tooLong(MOST_MOVES));
  }
}

/**
 * Before saves had `curtainedSeats`, only a game that was dealt at a hosted table had a seed of
 * just 32 digits. Any seat of such a game may have been a guest's. A seed from `newSeed` has
 * dashes.
 */
function withCurtains(record: GameRecord): GameRecord {
  const wasHosted = !record.curtainedSeats && /^[\da-f]{32}$/.test(record.seed);
  return wasHosted ? { ...record, curtainedSeats: range(record.players.length) } : record;
}

export function parseSave(bytes: Buffer, games: readonly Game[]): SaveFile {
  const json = parseJson(bytes);
  if (!v.is(HEADING, json)) throw new Problem(({ common }) => common.disk.notAGame);
  if (typeof json.version !== 'number') throw badField('version');
  if (json.version > FORMAT_VERSION) throw new Problem(({ common }) => common.disk.newer);
  const game = games.find(({ name, pad }) => name === json.game && !pad === !json.pad);
  if (!game) throw badField('game');
  const parsed = v.safeParse(schemaFor(game), json, { abortEarly: true });
  if (!parsed.success) throw badField(v.getDotPath(parsed.issues[0]) ?? 'game');
  checkLength(game, parsed.output);
  if (firstSeats(parsed.output) < game.seats.fewest) throw badField('players');
  return { game, record: withCurtains(parsed.output), sealed: json.result };
}

export function replaySave({ game, record }: SaveFile): Replayed {
  try {
    return replay(game, record);
  } catch (error) {
    if (!(error instanceof IllegalMove)) throw error;
    throw new Problem(({ common }) => common.disk.illegalMove(error.number));
  }
}

export function resultIn(stored: SaveFile): Result {
  const { game, record, sealed } = stored;
  return unseal(game, record, sealed) ?? game.outcome(replaySave(stored).state);
}

/** One field to a line, in the same order however the record came about. */
export function formatSave(played: Replayed): Buffer {
  checkLength(played.game, played.record);
  const { version, game, pad, players, options, seed, marks, badges, ...rest } = played.record;
  const { seatMarks, challenge, series, changes, orders, curtainedSeats, updated, moves } = rest;
  const terms = { version, game, pad, players, options, seed, marks, seatMarks, challenge, series };
  const course = { changes, orders, curtainedSeats, badges, updated, result: seal(played), moves };
  const fields = Object.entries({ ...terms, ...course })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `  "${name}": ${JSON.stringify(value)}`);
  return Buffer.from(`{\n${fields.join(',\n')}\n}\n`);
}
