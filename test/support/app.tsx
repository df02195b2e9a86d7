/** @jsxRuntime automatic */

import { Box } from 'ink';
import { render } from 'ink-testing-library';
import { createRef } from 'react';
import { expect, onTestFinished } from 'vitest';
import { App } from '../../components/App.tsx';
import { GAME_SCREENS } from '../../components/games.ts';
import { createRegions, keyAt } from '../../components/regions.ts';
import { gameTableIn } from '../../components/renderer.tsx';
import { newHome } from '../../scripts/pty.ts';
import { deliver } from '../../src/attach.tsx';
import { CHINCHON } from '../../src/games/chinchon/game.ts';
import { DICE } from '../../src/games/dice/game.ts';
import { GAMES } from '../../src/games.ts';
import { createAutosave } from '../../src/live/autosave.ts';
import { createReviews } from '../../src/storage/reviews.ts';
import { createRuleFiles } from '../../src/storage/rule-files.ts';
import { createSaves } from '../../src/storage/saves.ts';
import { defaultSettings, readSettings, writeSettings } from '../../src/storage/settings.ts';
import { click } from '../../src/store/binding.ts';
import { menuItems } from '../../src/store/menu.ts';
import { press, pressText } from '../../src/store/press.ts';
import { bindings } from '../../src/store/screen-keys.ts';
import { contextOf } from '../../src/store/screens.ts';
import { createGameStore, launch } from '../../src/store/store.ts';
import { finishInputs, splitInputs } from '../../src/terminal/input.ts';
import { nameJobs } from '../../src/worker/jobs.ts';
import { GAME_JOBS } from '../../src/worker.ts';
import { builtAssets } from './assets.ts';
import { layoutFaults } from './layout.ts';

export const [UP, DOWN, RIGHT, LEFT] = [...'ABCD'].map((letter) => `\x1b[${letter}`);
export const ESC = '\x1b';

const jobs = nameJobs(GAME_JOBS, builtAssets);
export const thinkers = {
  slow: () => new Promise(() => {}),
  broken: () => Promise.reject(new Error('no worker')),
  working: (job, input, signal) =>
    new Promise((resolve) =>
      queueMicrotask(() => signal.aborted || resolve(jobs[job](structuredClone(input), () => {}))),
    ),
};

/** The costly thinking is left out: it takes long and draws nothing new. */
export const quickThinker = (job, input, signal) =>
  (input.view ?? input).rulesId === 'generala' ||
  input.options?.rules === 'generala' ||
  job === 'chinchon.advice'
    ? thinkers.working(job, input, signal)
    : thinkers.broken();

/** The keys that are on offer, but which an earlier binding would take. */
function misleadingKeys(store) {
  const working = bindings(store).filter(({ refusal }) => !refusal);
  return working.flatMap((row) => {
    const first = working.find(({ keys }) => keys.includes(row.click || row.keys[0]));
    return row.label && first !== row ? `${row.label[0]} ${row.label[1][0]}` : [];
  });
}

/** Each test counts from 0, so that its luck doesn't depend on the tests before it. */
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
  const saves = createSaves(home, GAMES);
  const timers = new Set();
  const said = [];
  const rings = [];
  let listing = Promise.resolve();
  let clock = new Date(2026, 11, 26, 12).getTime();
  let arrival = { at: 0, burst: false };
  const after = (gap) => (arrival = { at: arrival.at + gap, burst: false });
  const world = {
    saves: {
      ...saves,
      list: () => (listing = saves.list()),
      hasUnfinished: (...asked) => (listing = saves.hasUnfinished(...asked)),
    },
    autosave: createAutosave(saves),
    reviews: createReviews(home, () => judge),
    writeSettings: (changes) => writeSettings(home, GAMES, changes),
    log() {},
    think,
    assets: builtAssets,
    ruleFiles: createRuleFiles(home),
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
    ring: () => rings.push(clock),
    host() {},
    fail(error) {
      throw error;
    },
    ...overrides,
  };
  const store = createGameStore({
    world,
    games: GAMES,
    gameTableFor: (game) => gameTableIn(GAME_SCREENS, game),
    settings: {
      ...defaultSettings('en'),
      animation: false,
      diceTaught: true,
      chinchonTaught: true,
      ...readSettings(home, GAMES).chosen,
      ...settings,
    },
    window,
    notice: '',
  });
  const regions = createRegions();
  const root = createRef();
  let live;
  store.subscribe(({ under, shown }) => {
    live = [...under, shown].find(({ local }) => local.live)?.local.live ?? live;
  });
  const send = (input) => deliver(store, regions, input, ink.stdin.write);
  const pressKey = (key) => (/^[A-Z]/.test(key) ? press(store, key) : pressText(store, key));
  let ink;

  /** Does something and lets it take effect. Every frame that a test comes to rest on must fit. */
  async function settle(work) {
    work();
    await new Promise(setImmediate);
    await listing;
    await new Promise(setImmediate);
    expect(misleadingKeys(store), ink.lastFrame()).toEqual([]);
    if (store.getState().settings.screenReader) return;
    expect(layoutFaults(root.current, window), ink.lastFrame()).toEqual([]);
    expect(ink.lastFrame()).not.toMatch(/undefined|NaN|\[object/);
  }

  await settle(() => {
    if (typeof start === 'function') start(store);
    else launch(store, start);
    ink = render(
      <Box ref={root}>
        <App
          store={store}
          regions={regions}
          screensOf={GAME_SCREENS}
          say={(lines) => said.push(...lines)}
        />
      </Box>,
    );
    onTestFinished(() => {
      seeds = 0;
      ink.unmount();
      ink.cleanup();
      // The library keeps every screen that it has made, until the last test file has run.
      ink.frames.length = 0;
    });
  });

  return {
    store,
    regions,
    home,
    said,
    rings,
    settle,
    /** How many pauses have begun and not yet run out. */
    waits: () => timers.size,

    frames: ink.frames,
    get frame() {
      return ink.lastFrame();
    },
    /** The screen's name, with its own state and a table's cursor. */
    get screen() {
      const { screen, local } = store.getState().shown;
      return { name: screen.name, ...local, ...(local.live && local.cursor) };
    },
    /** The game that was on screen last. */
    get live() {
      return live;
    },
    get record() {
      return live.save().record;
    },
    get state() {
      return live.save().state;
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
        for (const input of [...inputs, ...finishInputs(rest)]) {
          after(gap);
          await settle(() => send(input));
        }
      }
    },
    /** The keys come in one read of the terminal. */
    burst: (keys) =>
      settle(() => {
        arrival = { at: arrival.at + 1000, burst: true, repeated: new Set(keys).size === 1 };
        for (const key of keys) pressKey(key);
      }),
    press: (key, gap = 1000) => settle(() => after(gap) && pressKey(key)),
    pressAll: (keys) =>
      settle(() => {
        for (const key of keys) after(1000) && pressKey(key);
      }),
    /** Clicks on the first place where the text shows. */
    click(text) {
      const lines = ink.lastFrame().split('\n');
      const row = lines.findIndex((line) => line.includes(text));
      return this.press(keyAt(regions, { column: lines[row].indexOf(text), row }) ?? 'Unknown');
    },
    /** Opens an item of the menu, and then types any keys. */
    async choose(id, keys = '') {
      const items = menuItems(contextOf(store, store.getState().shown));
      await this.press(
        click(
          'row',
          items.findIndex((item) => item.id === id),
        ),
      );
      await this.type(keys);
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

/** What is said beside a dice card, as one line. */
export const besideTheCard = ({ frame }) => frame.replace(/ *[│├].*\n /g, ' ');
