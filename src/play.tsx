import chalk from 'chalk';
import { render } from 'ink';
import { App } from '../components/App.tsx';
import { keyAt } from '../components/Clickable.tsx';
import { caretAt } from '../components/NameInput.tsx';
import { TABLES } from '../components/screens.ts';
import { explain, unmetNeed } from './commands/faults.ts';
import { clearTempFiles } from './storage/lock.ts';
import { createReviews } from './storage/reviews.ts';
import { createSaves } from './storage/saves.ts';
import { type Settings, writeSettings } from './storage/settings.ts';
import { lineToShare } from './store/challenge.ts';
import { saveAgain } from './store/disk.ts';
import { type Launch, launch } from './store/launch.ts';
import { press } from './store/press.ts';
import type { World } from './store/state.ts';
import { wordsOf } from './store/state.ts';
import { createGameStore } from './store/store.ts';
import { createKeyboard } from './terminal/keyboard.ts';
import { guardTerminal } from './terminal/signals.ts';
import { createTerminal } from './terminal/terminal.ts';
import type { Jobs } from './worker/all-jobs.ts';
import { judgeVersion, readAsset, WORKER } from './worker/assets.ts';
import { createThink } from './worker/think.ts';

interface Opening extends Pick<World, 'newSeed'> {
  readonly home: string;
  readonly settings: Settings;
  readonly notice: string;
  readonly start: Launch;
}

const LOOK = ['color', 'ascii', 'mouse', 'screenReader'] as const;

function wait(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    signal.addEventListener('abort', () => clearTimeout(timer));
  });
}

/** Plays on the terminal until the player quits. */
export async function play({ home, newSeed, settings, notice, start }: Opening): Promise<void> {
  const terminal = createTerminal(process.stdin, process.stdout, settings, caretAt);
  const suspend = guardTerminal(terminal, () => saveAgain(store));

  function quit(): never {
    const lost = saveAgain(store) ? [] : [wordsOf(store).common.disk.lost];
    const shared = lineToShare(store);
    terminal.giveBack();
    terminal.say([...shared, ...lost]);
    process.exit(0);
  }

  const world: World = {
    saves: createSaves(home),
    reviews: createReviews(home, judgeVersion),
    writeSettings: (changes) => writeSettings(home, changes),
    think: createThink<Jobs>(WORKER, (error) => {
      const { say } = explain(error, home);
      if (unmetNeed(error)) store.setState({ notice: say(wordsOf(store)) });
    }),
    assets: readAsset,
    wait,
    arrival: () => keyboard.arrival(),
    now: () => new Date(),
    newSeed,
    quit,
  };
  const store = createGameStore({
    world,
    tables: TABLES,
    settings,
    window: terminal.size(),
    notice,
  });
  store.subscribe(({ settings }, before) => {
    if (LOOK.some((name) => settings[name] !== before.settings[name])) terminal.take(settings);
  });
  process.stdout.on('resize', () => {
    terminal.take();
    store.setState({ window: terminal.size() });
  });

  const keyboard = createKeyboard(process.stdin, (input) => {
    if (input.type === 'interrupt') quit();
    if (input.type === 'suspend') suspend();
    if (input.type === 'repaint') terminal.take();
    const key =
      input.type === 'click'
        ? keyAt(input.column, input.row)
        : input.type === 'named' && input.name;
    if (key) press(store, key);
  });

  // Frames always have sixteen colours, and it is the painter that drops them.
  chalk.level = 1;
  terminal.take();
  launch(store, start);
  // Later, so that a folder of thousands of games doesn't hold up the first frame.
  setImmediate(clearTempFiles, home);
  const options = {
    stdin: keyboard.stream,
    stdout: terminal.frames,
    exitOnCtrlC: false,
    patchConsole: false,
    isScreenReaderEnabled: false,
  };
  try {
    // In debug mode Ink hands over each whole frame at once, whatever CI is set to.
    await render(<App store={store} say={terminal.say} />, {
      ...options,
      debug: true,
    }).waitUntilExit();
  } finally {
    terminal.giveBack();
  }
}
