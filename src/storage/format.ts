import * as v from 'valibot';
import type { Game } from '../core/game.ts';
import {
  FORMAT_VERSION,
  type GameRecord,
  IllegalMove,
  type Replayed,
  replay,
} from '../core/record.ts';
import type { Result } from '../core/summary.ts';
import { GAMES } from '../games.ts';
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

const SCHEMAS = GAMES.map((game) => ({ game, schema: recordSchema(game) }));

const HEADING = v.looseObject({ version: v.unknown() });

const badField = (field: string): Problem =>
  new Problem(({ common }) => common.disk.badField(field));

/** In a game, or in each hand of a match. No real one gets near it, and far more take minutes to replay. */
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

export function parseSave(bytes: Buffer): SaveFile {
  const json = parseJson(bytes);
  if (!v.is(HEADING, json)) throw new Problem(({ common }) => common.disk.notAGame);
  if (typeof json.version !== 'number') throw badField('version');
  if (json.version > FORMAT_VERSION) throw new Problem(({ common }) => common.disk.newer);
  const known = SCHEMAS.find(({ game }) => game.name === json.game && !game.pad === !json.pad);
  if (!known) throw badField('game');
  const parsed = v.safeParse(known.schema, json, { abortEarly: true });
  if (!parsed.success) throw badField(v.getDotPath(parsed.issues[0]) ?? 'game');
  checkLength(known.game, parsed.output);
  return { game: known.game, record: parsed.output, sealed: json.result };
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
  const { version, game, pad, players, options, seed, marks, ...rest } = played.record;
  const { challenge, series, changes, updated, moves } = rest;
  const terms = { version, game, pad, players, options, seed, marks, challenge, series, changes };
  const fields = Object.entries({ ...terms, updated, result: seal(played), moves })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `  "${name}": ${JSON.stringify(value)}`);
  return Buffer.from(`{\n${fields.join(',\n')}\n}\n`);
}
