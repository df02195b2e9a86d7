import * as v from 'valibot';
import type { Game } from '../core/game.ts';
import type { Option, Options, Value } from '../core/options.ts';
import { cleanName, indexOfSpelling, isPerson, seatPlayers } from '../core/players.ts';
import { FORMAT_VERSION, type GameRecord, MARKS } from '../core/record.ts';
import { LONGEST_SERIES } from '../core/series.ts';
import { checkedOwnRules } from './own-rules.ts';

/** More than a seat can score in any one game that fits in a file. */
const MOST_POINTS = 10_000_000;

const whole = (low: number, high = Infinity): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));

const ownRulesSchema = (game: Game): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.transform((rules) => checkedOwnRules(game)(rules) ?? ''),
    v.nonEmpty(),
  );

export function optionSchema(game: Game, { choices, range, sets }: Option): v.GenericSchema<Value> {
  const others = sets ? [ownRulesSchema(game)] : range ? [whole(...range)] : [];
  return v.union([v.picklist(choices), ...others]);
}

/** The players of a game, with their names cleaned. A pad can't have computers. */
export const playersSchema = ({ seats, pad }: Game, fewest: number): v.GenericSchema<string[]> =>
  v.pipe(
    v.array(v.string()),
    v.minLength(fewest),
    v.maxLength(seats.most),
    v.transform((names) => seatPlayers(names, (seat) => `#${seat + 1}`, indexOfSpelling)),
    v.check((players) => !pad || players.every(isPerson)),
  );

export const NAME = v.pipe(
  v.string(),
  v.transform((name) => cleanName(name).trimEnd()),
);

const MARK_LIST = v.array(v.picklist(MARKS));

const SERIES = v.pipe(
  v.object({
    games: whole(1, LONGEST_SERIES),
    names: v.optional(v.array(NAME)),
    wins: v.array(whole(0)),
    points: v.array(whole(-Infinity)),
  }),
  v.check(
    ({ games, wins, points }) =>
      wins.every((won) => won <= games) &&
      points.every((total) => Math.abs(total) <= games * MOST_POINTS),
  ),
);

/** An option that a save doesn't name has its usual value, so a new option needs no new format. */
export function optionsSchema(game: Game): v.GenericSchema<unknown, Options> {
  const rows = Object.entries(game.options).map(([key, row]) => [
    key,
    v.optional(optionSchema(game, row)),
  ]);
  return v.object(Object.fromEntries(rows));
}

export function recordSchema(game: Game): v.GenericSchema<unknown, GameRecord> {
  const { name, seats } = game;
  const change = { after: whole(0), seat: whole(0, seats.most - 1), was: NAME };
  return v.object({
    version: whole(1, FORMAT_VERSION),
    game: v.literal(name),
    pad: v.optional(v.boolean()),
    players: playersSchema(game, seats.fewest),
    options: optionsSchema(game),
    seed: v.string(),
    marks: MARK_LIST,
    seatMarks: v.optional(v.array(MARK_LIST)),
    challenge: v.optional(v.pipe(v.string(), v.isoDate())),
    series: v.optional(SERIES),
    changes: v.optional(v.array(v.object(change))),
    orders: v.optional(v.array(v.array(whole(0)))),
    curtainedSeats: v.optional(v.array(whole(0))),
    badges: v.optional(v.array(whole(0))),
    updated: v.pipe(
      v.string(),
      v.isoTimestamp(),
      v.check((time) => !Number.isNaN(Date.parse(time))),
    ),
    // Only their type is checked here. Replaying them checks the rest.
    moves: v.custom<string[]>(
      (moves) => Array.isArray(moves) && moves.every((move) => typeof move === 'string'),
    ),
  });
}
