import type { Game } from '../core/game.ts';
import type { Level } from '../core/players.ts';
import { askFor, type MoveJob } from '../worker/jobs.ts';
import type { World } from './world.ts';

/** Before each of a computer's moves, in milliseconds, so that people can follow them. */
export const PAUSE = 750;

/** These levels think so little that a trip to the worker would take longer. */
const QUICK: readonly Level[] = ['easy', 'normal', 'pupil'];

/** If the worker fails, `onFailure` is told, and the `normal` computer moves instead. */
export async function computerMove<Move, View>(
  { think, assets }: World,
  game: Game<object, Move, View>,
  asked: { level: Level; view: View },
  signal: AbortSignal,
  onFailure: () => void,
): Promise<Move | undefined> {
  // What the pupil goes by comes out of the coach's study.
  const waitsForStudy = asked.level === 'pupil' && game.needsStudy?.(asked.view);
  if (QUICK.includes(asked.level) && !waitsForStudy)
    return game.choose?.(asked.level, asked.view, assets);
  return askFor<MoveJob<Move, View>>(think, game)('move', asked, signal).catch(() => {
    onFailure();
    return game.choose?.('normal', asked.view, assets);
  });
}
