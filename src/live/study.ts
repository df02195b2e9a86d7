import type { Game, Progress } from '../core/game.ts';
import { askFor, type StudyJob } from '../worker/jobs.ts';
import type { World } from './world.ts';

/**
 * Has the coach study a game in the background, until it is done or the `signal` aborts.
 */
export async function study<View>(
  { think }: World,
  game: Game<object, unknown, View>,
  view: View,
  signal: AbortSignal,
  report: (progress: Progress) => void,
): Promise<void> {
  let reported: number | undefined;
  for (;;) {
    // If the worker fails, the coach says so when it is next asked.
    const done = await askFor<StudyJob<View>>(think, game)('study', view, signal).catch(() => 100);
    if (done !== reported) report(done);
    if (done === 100 || done === 'notKept') return;
    reported = done;
  }
}
