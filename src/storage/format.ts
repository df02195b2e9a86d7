import * as v from 'valibot';
import { type ChinchonRecord, replayChinchon } from '../chinchon/record.ts';
import { ANY_CARD, MAX_LIMIT, type Match, totalsOf } from '../chinchon/rules.ts';
import type { Summary } from '../core/history.ts';
import { seatPlayers } from '../core/names.ts';
import { FORMAT_VERSION, IllegalMove, MARKS } from '../core/record.ts';
import { type DiceRecord, replayDice } from '../dice/record.ts';
import { type Game, isOver, MAX_PLAYERS, winnersOf } from '../dice/rules.ts';
import { RULE_SETS, totalOf } from '../dice/scorecard.ts';
import { MAX_TARGET, TARGET_NAMES } from '../dice/targets.ts';
import { Problem } from '../text/text.ts';
import { parseJson } from './files.ts';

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
  // The replay checks each move.
  moves: v.custom<string[]>(Array.isArray),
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

export function parseSave(file: string, bytes: Buffer): Save {
  const record = parseRecord(parseJson(bytes));
  try {
    return record.game === 'dice'
      ? { name: 'dice', file, record, game: replayDice(record) }
      : { name: 'chinchon', file, record, match: replayChinchon(record) };
  } catch (error) {
    if (!(error instanceof IllegalMove)) throw error;
    throw new Problem(({ common }) => common.disk.illegalMove(error.number));
  }
}

/** One field to a line, in the same order however the record came about. */
export function formatRecord(record: AnyRecord): Buffer {
  const { version, game, players, options, seed, marks, challenge, updated, moves } = record;
  const fields = Object.entries({
    version,
    game,
    players,
    options,
    seed,
    marks,
    challenge,
    updated,
    moves,
  })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `  "${name}": ${JSON.stringify(value)}`);
  return Buffer.from(`{\n${fields.join(',\n')}\n}\n`);
}

function outcomeOf(save: Save): {
  finished: boolean;
  scores: number[];
  winners: number[];
  target?: number;
} {
  if (save.name === 'dice') {
    const { game } = save;
    return {
      finished: isOver(game),
      scores: game.cards.map(totalOf),
      winners: winnersOf(game),
      target: game.target,
    };
  }
  const { phase, sheet } = save.match;
  const finished = phase.name === 'over';
  return { finished, scores: totalsOf(sheet), winners: finished ? [phase.winner] : [] };
}

export function summarize(save: Save): Summary {
  const { game, players, marks, challenge, updated } = save.record;
  const { finished, scores, winners, target } = outcomeOf(save);
  return {
    file: save.file,
    game,
    finished,
    players: players.map((name, seat) => ({ name, score: scores[seat] })),
    winners: winners.map((seat) => players[seat]),
    target,
    marks,
    challenge,
    updated,
  };
}
