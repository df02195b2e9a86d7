// Sets up the process for playing: the disk, the worker and the signals. Then it attaches a
// store to the process's own terminal.

import chalk from 'chalk';
import { GAME_SCREENS } from '../components/games.ts';
import { attach } from './attach.tsx';
import { problemFor, unmetNeed } from './commands/faults.ts';
import { type Settings, type SettingsChanges, withSettings } from './core/settings.ts';
import { GAMES } from './games.ts';
import { createAutosave } from './live/autosave.ts';
import type { World } from './live/world.ts';
import { clearTempFiles } from './storage/lock.ts';
import { createDebugLog } from './storage/logs.ts';
import { createReviews } from './storage/reviews.ts';
import { writeSettings } from './storage/settings.ts';
import { lineToShare } from './store/attempts.ts';
import { saveSettings } from './store/disk.ts';
import { notify, wordsOf } from './store/state.ts';
import type { Launch } from './store/store.ts';
import { guardTerminal } from './terminal/signals.ts';
import { judgeVersion, readAsset, WORKER } from './worker/assets.ts';
import { createThink } from './worker/think.ts';

interface Opening extends Pick<World, 'saves' | 'newSeed'> {
  readonly home: string;
  readonly settings: Settings;
  readonly notice: string;
  readonly start: Launch;
}

function wait(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    signal.addEventListener('abort', () => clearTimeout(timer));
  });
}

/** Plays until the player quits. */
export async function play({
  home,
  saves,
  newSeed,
  settings,
  notice,
  start,
}: Opening): Promise<void> {
  // Frames always have sixteen colours. With colour off, the terminal's painter drops them.
  chalk.level = 1;
  const autosave = createAutosave(saves);
  // Starting a game changes two settings. They wait here, and are written together after the first
  // frame.
  let waiting: SettingsChanges | undefined = {};

  function quit(): never {
    const lost = autosave.retry() ? [] : [wordsOf(store).common.disk.lost];
    const shared = lineToShare(store);
    terminal.giveBack();
    terminal.say([...shared, ...lost]);
    process.exit(0);
  }

  function onWorkerFailure(error: unknown): void {
    const { say } = problemFor(error, home);
    if (unmetNeed(error)) notify(store, say(wordsOf(store)));
  }

  const { store, terminal, run } = attach(process.stdin, process.stdout, {
    world: {
      saves,
      autosave,
      reviews: createReviews(home, judgeVersion),
      writeSettings(changes) {
        if (waiting) waiting = withSettings(waiting, changes);
        else writeSettings(home, GAMES, changes);
      },
      think: createThink(WORKER, onWorkerFailure),
      assets: readAsset,
      log: createDebugLog(home, process.env),
      wait,
      now: () => new Date(),
      newSeed,
      quit,
    },
    games: GAMES,
    screensOf: GAME_SCREENS,
    settings,
    notice,
    suspend: () => suspend(),
  });
  const suspend = guardTerminal(terminal, autosave.retry);
  const playing = run(start);
  // This runs just after the frame is painted, and before any key is read.
  queueMicrotask(() => {
    const changes = waiting ?? {};
    waiting = undefined;
    const { notice } = store.getState();
    if (Object.keys(changes).length > 0) saveSettings(store, changes);
    // If the disk is failing, it matters more that the game isn't being saved.
    if (notice) notify(store, notice);
    clearTempFiles(home);
  });
  await playing;
}
