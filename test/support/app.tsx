import { Box } from 'ink';
import { cleanup, render } from 'ink-testing-library';
import { act, createRef } from 'react';
import { afterEach, expect } from 'vitest';
import { App } from '../../components/App.tsx';
import { keyAt } from '../../components/Clickable.tsx';
import { TABLES } from '../../components/screens.ts';
import { newHome } from '../../scripts/pty.ts';
import { CHINCHON } from '../../src/games/chinchon/game.ts';
import { DICE } from '../../src/games/dice/game.ts';
import { createReviews } from '../../src/storage/reviews.ts';
import { createSaves } from '../../src/storage/saves.ts';
import { defaultSettings, readSettings, writeSettings } from '../../src/storage/settings.ts';
import { launch } from '../../src/store/launch.ts';
import { press } from '../../src/store/press.ts';
import { createGameStore } from '../../src/store/store.ts';
import { finishInputs, splitInputs } from '../../src/terminal/keys.ts';
import { createJobs } from '../../src/worker/all-jobs.ts';
import { readAsset } from '../../src/worker/assets.ts';
import { layoutFaults } from './layout.ts';

globalThis.IS_REACT_ACT_ENVIRONMENT = true;
afterEach(() => act(cleanup));

export const [UP, DOWN, RIGHT, LEFT] = [...'ABCD'].map((letter) => `\x1b[${letter}`);
export const ESC = '\x1b';

const jobs = createJobs(readAsset);
export const thinkers = {
  slow: () => new Promise(() => {}),
  broken: () => Promise.reject(new Error('no worker')),
  working: (job, input, signal, progress = () => {}) =>
    new Promise((resolve) =>
      queueMicrotask(
        () =>
          signal.aborted || resolve(jobs[job](structuredClone(input), { check() {}, progress })),
      ),
    ),
};

let seeds = 0;

/** The whole program on a clock that stands still, with real files in a folder of its own. */
export async function openApp(
  start,
  {
    home = newHome(),
    settings = {},
    think = thinkers.slow,
    judge = 'this judge',
    window = { columns: 80, rows: 24 },
    ...overrides
  } = {},
) {
  const saves = createSaves(home);
  const timers = new Set();
  const said = [];
  let listing = Promise.resolve();
  let clock = new Date(2026, 11, 26, 12).getTime();
  let arrival = { at: 0, burst: false };
  const after = (gap) => (arrival = { at: arrival.at + gap, burst: false });
  const world = {
    saves: { ...saves, list: () => (listing = saves.list()) },
    reviews: createReviews(home, () => judge),
    writeSettings: (changes) => writeSettings(home, changes),
    think,
    assets: readAsset,
    arrival: () => arrival,
    wait: (milliseconds, signal) =>
      new Promise((resolve) => {
        const fire = () => signal.aborted || resolve();
        if (milliseconds > 0) timers.add(fire);
        else queueMicrotask(fire);
      }),
    now: () => new Date(clock++),
    newSeed: () => `${++seeds}-seed`,
    quit: () => said.push('(quit)'),
    ...overrides,
  };
  const store = createGameStore({
    world,
    tables: TABLES,
    settings: {
      ...defaultSettings('en'),
      animation: false,
      ...readSettings(home).chosen,
      ...settings,
    },
    window,
    notice: '',
  });
  const root = createRef();
  let ink;

  /** Does something and lets it take effect. Every frame that a test comes to rest on must fit. */
  async function settle(work) {
    await act(async () => {
      work();
      await new Promise(setImmediate);
      await listing;
    });
    if (store.getState().settings.screenReader) return;
    expect(layoutFaults(root.current, window), ink.lastFrame()).toEqual([]);
    expect(ink.lastFrame()).not.toMatch(/undefined|NaN|\[object/);
  }

  await settle(() => {
    launch(store, start);
    ink = render(
      <Box ref={root}>
        <App store={store} say={(lines) => said.push(...lines)} />
      </Box>,
    );
  });

  return {
    store,
    home,
    said,
    frames: ink.frames,
    get frame() {
      return ink.lastFrame();
    },
    /** The screen's name, with its own state. */
    get screen() {
      const { screen, local } = store.getState().shown;
      return { name: screen.name, ...local };
    },
    get record() {
      return store.getState().open.record;
    },
    get state() {
      return store.getState().open.state;
    },
    get notice() {
      return store.getState().notice;
    },
    lineWith: (text) =>
      ink
        .lastFrame()
        .split('\n')
        .find((line) => line.includes(text)),
    /** Each key comes `gap` milliseconds after the one before. */
    async type(keys, gap = 1000) {
      // A pause follows each Esc, or it would make an Alt chord with the next key.
      for (const burst of keys.split(/(?<=\x1b)(?![[O])/)) {
        const { inputs, rest } = splitInputs(burst);
        for (const { text, name } of [...inputs, ...finishInputs(rest)]) {
          after(gap);
          await settle(() => (name ? press(store, name) : ink.stdin.write(text)));
        }
      }
    },
    /** The keys come in one read of the terminal. */
    burst: (keys) =>
      settle(() => {
        arrival = { at: arrival.at + 1000, burst: true, repeated: new Set(keys).size === 1 };
        for (const key of keys) press(store, key);
      }),
    press: (key, gap = 1000) => settle(() => after(gap) && press(store, key)),
    pressAll: (keys) =>
      settle(() => {
        for (const key of keys) after(1000) && press(store, key);
      }),
    /** Clicks on the first place where the text shows. */
    click(text) {
      const lines = ink.lastFrame().split('\n');
      const row = lines.findIndex((line) => line.includes(text));
      return this.press(keyAt(lines[row].indexOf(text), row) ?? 'Unknown');
    },
    /** Lets every pause that is under way run out. */
    tick: () =>
      settle(() => {
        for (const fire of [...timers]) timers.delete(fire) && fire();
      }),
  };
}

export const dice = (players, seed = 'a', options = {}) => ({
  at: 'game',
  game: DICE,
  players,
  seed,
  options,
});

export const chinchon = (players, seed = 'a', options = {}) => ({
  at: 'game',
  game: CHINCHON,
  players,
  seed,
  options,
});
