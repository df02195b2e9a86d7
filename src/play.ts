// Sets up the process for playing: the disk, the worker and the signals. Then it attaches a
// store to the process's own terminal.

import { basename } from 'node:path';
import chalk from 'chalk';
import { GAME_SCREENS } from '../components/games.ts';
import { attach } from './attach.tsx';
import { problemFor, unmetNeed } from './commands/faults.ts';
import type { Listen } from './commands/options.ts';
import { type Settings, type SettingsChanges, withSettings } from './core/settings.ts';
import { GAMES } from './games.ts';
import type { Hosting } from './hosting/find-table.ts';
import { createAutosave } from './live/autosave.ts';
import { clearTempFiles, releaseAll } from './storage/lock.ts';
import { createDebugLog } from './storage/logs.ts';
import { createReviews } from './storage/reviews.ts';
import { writeSettings } from './storage/settings.ts';
import { lineToShare } from './store/attempts.ts';
import { tryDisk } from './store/disk.ts';
import { type HostRequest, notify, type StoreWorld, wordsOf } from './store/state.ts';
import { type Launch, launch } from './store/store.ts';
import { localDevice } from './terminal/device.ts';
import { readKeyboard } from './terminal/keyboard.ts';
import { guardTerminal } from './terminal/signals.ts';
import { wait } from './wait.ts';
import { assetsAt, judgeVersion, WORKER } from './worker/assets.ts';
import { createThink } from './worker/think.ts';

export interface PlayOptions extends Pick<StoreWorld, 'saves' | 'ruleFiles' | 'newSeed'> {
  readonly dataFolder: string;
  readonly settings: Settings;
  readonly notice: string;
  readonly start: Launch | { readonly at: 'host'; readonly wanted: Hosting };
  readonly listen: Listen | undefined;
}

/** Plays until the player quits. */
export async function play({
  dataFolder,
  saves,
  ruleFiles,
  newSeed,
  settings,
  notice,
  start,
  listen,
}: PlayOptions): Promise<void> {
  // Frames always have their colours. With colour off, the terminal's painter drops them.
  chalk.level = 1;
  const log = createDebugLog(dataFolder, process.env);
  const autosave = createAutosave(saves);
  autosave.subscribe(({ file }) => log({ saved: file ? basename(file) : false }));
  const device = localDevice(process.stdin, process.stdout);
  function write(bytes: string): void {
    log({ to: 'this terminal', message: 'draw' });
    device.write(bytes);
  }
  // Changes to the settings wait here until the first frame is out, and while the disk refuses
  // them.
  let unwritten: SettingsChanges = {};
  let hasPainted = false;

  function quit(lastWords: readonly string[] = []): never {
    const said = autosave.retry() ? lastWords : [wordsOf(store).common.disk.lost];
    const shared = lineToShare(store);
    terminal.giveBack();
    terminal.say([...shared, ...said]);
    process.exit(0);
  }

  function onWorkerFailure(error: unknown): void {
    const { say } = problemFor(error, dataFolder);
    if (unmetNeed(error)) notify(store, say(wordsOf(store)));
  }

  let isOpening = false;
  async function openHostedTable(wanted: Hosting): Promise<void> {
    const hosting = await import('./hosting/host.ts');
    await hosting.openHostedTable(store, { dataFolder, screensOf: GAME_SCREENS, listen }, wanted);
  }

  /** A second Enter, while a table is opening, doesn't open another. */
  function host(wanted: HostRequest): void {
    if (isOpening) return;
    isOpening = true;
    openHostedTable(wanted)
      .catch((error) => notify(store, problemFor(error, dataFolder).say(wordsOf(store))))
      .finally(() => {
        isOpening = false;
      });
  }

  const { store, terminal, run, input, resize } = attach(
    { ...device, write },
    {
      world: {
        saves,
        ruleFiles,
        autosave,
        reviews: createReviews(dataFolder, judgeVersion),
        writeSettings(changes) {
          unwritten = withSettings(unwritten, changes);
          if (!hasPainted) return;
          writeSettings(dataFolder, GAMES, unwritten);
          unwritten = {};
        },
        think: createThink(WORKER, onWorkerFailure),
        assets: assetsAt(dataFolder),
        log,
        wait,
        now: () => new Date(),
        newSeed,
        quit,
        // Rethrown, the error reaches the handler in `main.ts`, which prints one line and logs it.
        fail(error) {
          throw error;
        },
        host,
      },
      games: GAMES,
      screensOf: GAME_SCREENS,
      settings,
      notice,
    },
  );
  process.on('exit', () => releaseAll(dataFolder));
  const suspend = guardTerminal(terminal, () => {
    autosave.retry();
    releaseAll(dataFolder);
  });
  if (start.at === 'host') await openHostedTable(start.wanted);
  else launch(store, start);
  const playing = run();
  process.stdout.on('resize', resize);
  readKeyboard(process.stdin, (key, arrival) => {
    if (key.type === 'interrupt') store.getState().world.quit();
    else if (key.type === 'suspend') suspend();
    else if (key.type === 'repaint') terminal.take();
    else input(key, arrival);
  });
  // This runs just after the frame is painted, and before any key is read.
  queueMicrotask(() => {
    hasPainted = true;
    const { world, notice } = store.getState();
    tryDisk(store, () => world.writeSettings({}));
    // Put back any earlier notice: that the game isn't saved matters more than the settings.
    if (notice) notify(store, notice);
    clearTempFiles(dataFolder);
  });
  await playing;
}
