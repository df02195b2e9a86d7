import { Box } from 'ink';
import { cleanup, render } from 'ink-testing-library';
import { act, createRef } from 'react';
import { afterEach, expect } from 'vitest';
import { App } from '../../components/App.tsx';
import { keyAt } from '../../components/Clickable.tsx';
import { newHome } from '../../scripts/pty.ts';
import { createSaves } from '../../src/storage/saves.ts';
import { defaultSettings, readSettings, rememberSettings } from '../../src/storage/settings.ts';
import { press } from '../../src/store/keys.ts';
import { launch } from '../../src/store/launch.ts';
import { createGameStore } from '../../src/store/store.ts';
import { finishInputs, splitInputs } from '../../src/terminal/keys.ts';
import { createJobs } from '../../src/worker/jobs.ts';
import { solver } from './fixtures.ts';
import { layoutFaults } from './layout.ts';

globalThis.IS_REACT_ACT_ENVIRONMENT = true;
afterEach(() => act(cleanup));

export const [UP, DOWN, RIGHT, LEFT] = [...'ABCD'].map((letter) => `\x1b[${letter}`);
export const ESC = '\x1b';

const jobs = createJobs(() => solver);
export const thinkers = {
  slow: () => new Promise(() => {}),
  broken: () => Promise.reject(new Error('no worker')),
  working: (job, input, signal) =>
    new Promise((resolve) => queueMicrotask(() => signal.aborted || resolve(jobs[job](input)))),
};

let seeds = 0;

/** The whole program on a clock that stands still, with real files in a folder of its own. */
export async function openApp(
  start,
  { home = newHome(), settings = {}, think = thinkers.slow, ...overrides } = {},
) {
  const saves = createSaves(home);
  const timers = new Set();
  const said = [];
  let listing = Promise.resolve();
  let clock = new Date(2026, 11, 26, 12).getTime();
  const world = {
    saves: { ...saves, list: () => (listing = saves.list()) },
    remember: (changes) => rememberSettings(home, changes),
    think,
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
    settings: {
      ...defaultSettings('en'),
      animation: false,
      ...readSettings(home).chosen,
      ...settings,
    },
    window: { columns: 80, rows: 24 },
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
    expect(layoutFaults(root.current), ink.lastFrame()).toEqual([]);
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
    get screen() {
      return store.getState().screen;
    },
    get notice() {
      return store.getState().notice;
    },
    lineWith: (text) =>
      ink
        .lastFrame()
        .split('\n')
        .find((line) => line.includes(text)),
    async type(keys) {
      // A pause follows each Esc, or it would make an Alt chord with the next key.
      for (const burst of keys.split(/(?<=\x1b)(?![[O])/)) {
        const { inputs, rest } = splitInputs(burst);
        for (const { text, name } of [...inputs, ...finishInputs(rest)])
          await settle(() => (name ? press(store, name) : ink.stdin.write(text)));
      }
    },
    press: (key) => settle(() => press(store, key)),
    pressAll: (keys) =>
      settle(() => {
        for (const key of keys) press(store, key);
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

export const dice = (players, seed = 'a', options = {}) => ({ at: 'dice', players, seed, options });
export const chinchon = (players, seed = 'a', options = {}) => ({
  at: 'chinchon',
  players,
  seed,
  options,
});
