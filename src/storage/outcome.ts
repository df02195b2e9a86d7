import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { totalsOf } from '../chinchon/rules.ts';
import type { Summary } from '../core/history.ts';
import { isOver, winnersOf } from '../dice/rules.ts';
import { totalOf } from '../dice/scorecard.ts';
import type { AnyRecord, Save } from './format.ts';

/** How a game stands. Its lists hold a score for each seat, and the winning seats. */
interface Outcome {
  readonly finished: boolean;
  readonly scores: readonly number[];
  readonly winners: readonly number[];
  readonly target?: number;
}

export function outcomeOf(save: Save): Outcome {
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

export function summaryOf(
  file: string,
  record: AnyRecord,
  { finished, scores, winners, target }: Outcome,
): Summary {
  const { game, players, marks, challenge, updated } = record;
  return {
    file,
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

export const summarize = (save: Save): Summary =>
  summaryOf(save.file, save.record, outcomeOf(save));

const resultSchema = v.object({
  scores: v.array(v.number()),
  winners: v.array(v.number()),
  target: v.optional(v.number()),
  check: v.string(),
});
type Result = v.InferOutput<typeof resultSchema>;

function checkOf(
  { game, players, options, seed, moves }: AnyRecord,
  { scores, winners, target }: Omit<Outcome, 'finished'>,
): string {
  const facts = [
    game,
    players.length,
    Object.entries(options).sort(),
    seed,
    moves.length,
    scores,
    winners,
    target,
  ];
  return createHash('sha256')
    .update(JSON.stringify(facts))
    .update(moves.join())
    .digest('hex')
    .slice(0, 16);
}

/**
 * A finished game's file carries its result, sealed to the moves that led there, because a list
 * of 10,000 Chinchón matches takes ten times as long to replay as to read.
 */
export function sealedResult(save: Save): Result | undefined {
  const outcome = outcomeOf(save);
  const { finished, scores, winners, target } = outcome;
  return finished
    ? { scores: [...scores], winners: [...winners], target, check: checkOf(save.record, outcome) }
    : undefined;
}

/** Nothing, if there is no result or if the game has been edited since. */
export function unsealResult(record: AnyRecord, result: unknown): Outcome | undefined {
  return v.is(resultSchema, result) && result.check === checkOf(record, result)
    ? { ...result, finished: true }
    : undefined;
}
