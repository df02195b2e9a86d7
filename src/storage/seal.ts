import * as v from 'valibot';
import type { Game } from '../core/game.ts';
import type { GameRecord, Replayed } from '../core/record.ts';
import type { Result } from '../core/summary.ts';
import { digestOf } from './files.ts';

const sealSchema = v.object({
  scores: v.array(v.number()),
  winners: v.array(v.number()),
  target: v.optional(v.number()),
  places: v.optional(v.array(v.number())),
  sudden: v.optional(v.boolean()),
  dropped: v.optional(v.array(v.number())),
  check: v.string(),
});

type Sealed = Omit<Result, 'finished' | 'places'> & Partial<Pick<Result, 'places'>>;

function digest(record: GameRecord, result: Sealed): string {
  const { scores, winners, target, places, sudden, dropped = [] } = result;
  const { version, game, pad, players, options, seed, moves } = record;
  const terms = [game, players.length, Object.entries(options).sort(), seed, moves.length];
  const added = version > 1 ? [version, pad, places, sudden, ...dropped] : [];
  const sealed = JSON.stringify([...terms, scores, winners, target, ...added]) + moves.join();
  return digestOf(sealed);
}

/**
 * The result to store in a finished game's file, with a checksum that ties it to the moves. It
 * saves replaying, which for a list of 10,000 matches takes ten times as long as reading them.
 */
export function seal({ game, record, state }: Replayed): object | undefined {
  const { finished, scores, winners, target, places, sudden, dropped } = game.outcome(state);
  if (!finished) return undefined;
  const added = record.version > 1 && {
    places,
    sudden: sudden || undefined,
    dropped: dropped?.length ? dropped : undefined,
  };
  const result = { scores, winners, target, ...added };
  return { ...result, check: digest(record, result) };
}

/** Format 1 stored no places. Under its rules the winners come first, and the rest go by score. */
function placesBy({ bestScore }: Game, { scores, winners }: Sealed): number[] {
  const sign = bestScore === 'lowest' ? -1 : 1;
  const merits = scores.map((score, seat) => (winners.includes(seat) ? Infinity : sign * score));
  return merits.map((merit) => merits.filter((other) => other > merit).length);
}

/** The stored result, or `undefined` if there is none or the file has been edited since. */
export function unseal(game: Game, record: GameRecord, sealed: unknown): Result | undefined {
  if (!v.is(sealSchema, sealed) || sealed.check !== digest(record, sealed)) return undefined;
  const { scores, winners, target, places = [], sudden, dropped } = sealed;
  const added =
    record.version > 1 ? { places, sudden, dropped } : { places: placesBy(game, sealed) };
  return { finished: true, scores, winners, target, ...added };
}
