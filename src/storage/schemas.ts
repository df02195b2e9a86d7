import * as v from 'valibot';
import type { Game } from '../core/game.ts';
import { seatPlayers } from '../core/names.ts';
import type { Option, Value } from '../core/options.ts';
import { FORMAT_VERSION, type GameRecord, MARKS } from '../core/record.ts';

const whole = (low: number, high = Infinity): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));

export function optionSchema({ choices, range }: Option): v.GenericSchema<Value> {
  return v.union([v.picklist(choices), ...(range ? [whole(...range)] : [])]);
}

export const playersSchema = (fewest: number, most: number): v.GenericSchema<string[]> =>
  v.pipe(
    v.array(v.string()),
    v.minLength(fewest),
    v.maxLength(most),
    v.transform((names) => seatPlayers(names, (seat) => `#${seat + 1}`)),
  );

/** An option that a save doesn't name has its usual value, so a new option needs no new format. */
export function recordSchema({ name, seats, options }: Game): v.GenericSchema<unknown, GameRecord> {
  const rows = Object.entries(options).map(([key, row]) => [key, v.optional(optionSchema(row))]);
  const figures = v.array(v.pipe(v.number(), v.safeInteger()));
  const change = { after: whole(0), seat: whole(0, seats.most - 1), was: v.string() };
  return v.object({
    version: whole(1, FORMAT_VERSION),
    game: v.literal(name),
    pad: v.optional(v.boolean()),
    players: playersSchema(seats.fewest, seats.most),
    options: v.object(Object.fromEntries(rows)),
    seed: v.string(),
    marks: v.array(v.picklist(MARKS)),
    challenge: v.optional(v.pipe(v.string(), v.isoDate())),
    series: v.optional(v.object({ games: whole(1), wins: figures, points: figures })),
    changes: v.optional(v.array(v.object(change))),
    updated: v.pipe(
      v.string(),
      v.isoTimestamp(),
      v.check((time) => !Number.isNaN(Date.parse(time))),
    ),
    // The replay checks what each move says.
    moves: v.custom<string[]>(
      (moves) => Array.isArray(moves) && moves.every((move) => typeof move === 'string'),
    ),
  });
}
