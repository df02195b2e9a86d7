import * as v from 'valibot';
import { type ChinchonRecord, replayChinchon } from '../chinchon/record.ts';
import { ANY_CARD, MAX_LIMIT, type Match } from '../chinchon/rules.ts';
import type { Summary } from '../core/history.ts';
import { seatPlayers } from '../core/names.ts';
import { FORMAT_VERSION, IllegalMove, MARKS } from '../core/record.ts';
import { type DiceRecord, replayDice } from '../dice/record.ts';
import { type Game, MAX_PLAYERS } from '../dice/rules.ts';
import { RULE_SETS } from '../dice/scorecard.ts';
import { MAX_TARGET, TARGET_NAMES } from '../dice/targets.ts';
import { Problem } from '../text/text.ts';
import { parseJson } from './files.ts';
import { outcomeOf, sealedResult, summaryOf, unsealResult } from './outcome.ts';

export type AnyRecord = DiceRecord | ChinchonRecord;

/** A record, with the table that replaying it sets. */
export type Save =
  | {
      readonly name: 'dice';
      readonly file: string;
      readonly record: DiceRecord;
      readonly game: Game;
    }
  | {
      readonly name: 'chinchon';
      readonly file: string;
      readonly record: ChinchonRecord;
      readonly match: Match;
    };

const whole = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));

export const diceOptions = {
  rules: v.picklist(RULE_SETS),
  target: v.union([v.picklist(TARGET_NAMES), whole(0, MAX_TARGET)]),
};
export const chinchonOptions = { limit: whole(1, MAX_LIMIT), cutMax: whole(0, ANY_CARD) };

export const playerList = (fewest: number, most: number): v.GenericSchema<string[]> =>
  v.pipe(
    v.array(v.string()),
    v.minLength(fewest),
    v.maxLength(most),
    v.transform((names) => seatPlayers(names, (seat) => `#${seat + 1}`)),
  );

const shared = {
  version: v.literal(FORMAT_VERSION),
  seed: v.string(),
  marks: v.array(v.picklist(MARKS)),
  updated: v.pipe(
    v.string(),
    v.isoTimestamp(),
    v.check((time) => !Number.isNaN(Date.parse(time))),
  ),
  // The replay checks what each move says.
  moves: v.custom<string[]>(
    (moves) => Array.isArray(moves) && moves.every((move) => typeof move === 'string'),
  ),
};

const recordSchema = v.variant('game', [
  v.object({
    game: v.literal('dice'),
    players: playerList(1, MAX_PLAYERS),
    options: v.object(diceOptions),
    challenge: v.optional(v.pipe(v.string(), v.isoDate())),
    ...shared,
  }),
  v.object({
    game: v.literal('chinchon'),
    players: playerList(2, 2),
    options: v.object(chinchonOptions),
    ...shared,
  }),
]);

function parseRecord(json: unknown): AnyRecord {
  if (!v.is(v.object({ version: v.number() }), json))
    throw new Problem(({ common }) => common.disk.notAGame);
  if (json.version > FORMAT_VERSION) throw new Problem(({ common }) => common.disk.newer);
  const result = v.safeParse(recordSchema, json, { abortEarly: true });
  if (result.success) return result.output;
  throw new Problem(({ common }) => common.disk.badField(v.getDotPath(result.issues[0]) ?? 'game'));
}

function replayed(file: string, record: AnyRecord): Save {
  try {
    return record.game === 'dice'
      ? { name: 'dice', file, record, game: replayDice(record) }
      : { name: 'chinchon', file, record, match: replayChinchon(record) };
  } catch (error) {
    if (!(error instanceof IllegalMove)) throw error;
    throw new Problem(({ common }) => common.disk.illegalMove(error.number));
  }
}

export function parseSave(file: string, bytes: Buffer): Save {
  return replayed(file, parseRecord(parseJson(bytes)));
}

export function parseSummary(file: string, bytes: Buffer): Summary {
  const json = parseJson(bytes);
  const record = parseRecord(json);
  const outcome = unsealResult(record, (json as { result?: unknown }).result);
  return summaryOf(file, record, outcome ?? outcomeOf(replayed(file, record)));
}

/** One field to a line, in the same order however the record came about. */
export function formatSave(save: Save): Buffer {
  const { version, game, players, options, seed, marks, challenge, updated, moves } = save.record;
  const result = sealedResult(save);
  const fields = Object.entries({
    version,
    game,
    players,
    options,
    seed,
    marks,
    challenge,
    updated,
    result,
    moves,
  })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `  "${name}": ${JSON.stringify(value)}`);
  return Buffer.from(`{\n${fields.join(',\n')}\n}\n`);
}
