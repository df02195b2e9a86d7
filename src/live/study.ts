import type { Game, Progress } from '../core/game.ts';
import { askFor, type StudyJob } from '../worker/jobs.ts';
import type { World } from './world.ts';

/** Runs the worker's `study` job in the background for one live game. See `Game.needsStudy`. */
export interface Study<View> {
  progress(): Progress | undefined;
  /** Starts the study unless it is running. A finished one reruns, in case its cache is gone. */
  goOn(view: View): void;
  stop(): void;
}

export function createStudy<View>(
  { think }: World,
  game: Game<object, unknown, View>,
  onProgress: () => void,
): Study<View> {
  const ask = askFor<StudyJob<View>>(think, game);
  let progress: Progress | undefined;
  let running: AbortController | undefined;

  async function run(view: View, signal: AbortSignal): Promise<void> {
    do {
      // If the worker fails, the coach says so when it is next asked.
      const now = await ask('study', view, signal).catch(() => undefined);
      if (now === progress) continue;
      progress = now;
      onProgress();
    } while (typeof progress === 'number' && progress < 100);
    running = undefined;
  }

  return {
    progress: () => progress,
    goOn(view) {
      if (running || !game.needsStudy?.(view)) return;
      running = new AbortController();
      void run(view, running.signal);
    },
    stop() {
      running?.abort();
      running = undefined;
    },
  };
}
