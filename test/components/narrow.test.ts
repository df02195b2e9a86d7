// The narrow layout, in a terminal and as a guest's phone gets it.

import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { stream } from '../../src/core/random.ts';
import { CHINCHON_PAD } from '../../src/games/chinchon/game.ts';
import { DICE_PAD } from '../../src/games/dice/game.ts';
import { bindings } from '../../src/store/screen-keys.ts';
import { textFieldOf } from '../../src/store/screens.ts';
import { hostTable, playToTheCut } from '../hosting/screens.ts';
import { chinchon, dice, ESC, openApp, quickThinker, thinkers } from '../support/app.tsx';
import { rounds, TWO_YAHTZEES } from '../support/fixtures.ts';
import { LONG_NAMES } from './pads.ts';

const SMALLEST = { columns: 40, rows: 30 };
const TALL = { columns: 46, rows: 52 };
const EIGHT = [...LONG_NAMES, 'Ana', 'Bo', 'Cy', 'Di'];
const GENERALA = { rules: 'generala' };
const STEPS = 200;

function picker(...seed) {
  const random = stream(...seed);
  return (items) => items[random(0, items.length - 1)];
}

test('two people play dice to the end in 40×30, by the usual keys', async () => {
  const app = await openApp(dice(['Ana', 'Bo']), { window: SMALLEST });
  for (let box = 1; box <= 13; box++) await app.type(rounds(box, box).repeat(2));
  expect(app.frame).toMatch(/Final score[\s\S]*wins[\s\S]*R rematch/);
});

test('a game of Generala is played and reviewed in 40×30', async () => {
  const app = await openApp(dice(['Ana', 'Bo'], 'a', GENERALA), {
    window: SMALLEST,
    think: quickThinker,
  });
  for (let box = 1; box <= 11; box++) await app.type(rounds(box, box).repeat(2));
  expect(app.frame).toMatch(/Final score[\s\S]*wins[\s\S]*R rematch/);
  await app.type('a');
  expect(app.frame).toMatch(/Review[\s\S]*after each round[\s\S]*Round \d+ ·/);
  await app.type('\r');
  expect(app.frame).toMatch(/Decision \d+ of 11[\s\S]*Ones .*│.*Straight/);
});

test('a narrow review shortens the move that was played, and never the better one', async () => {
  const app = await openApp(dice(['Ana']), {
    settings: { lang: 'es' },
    window: SMALLEST,
    think: thinkers.working,
  });
  await app.type(`${rounds(1, 13)}a`);
  const lines = [];
  for (const _ of range(13)) {
    lines.push(...app.frame.split('\n').filter((line) => line.includes(' → ')));
    await app.press('Down');
  }
  expect(lines).toContainEqual(expect.stringMatching(/… → /));
  expect(lines).not.toContainEqual(expect.stringMatching(/ → .*…/));
});

test('a narrow guest sees the showdown, the sheet and the help', async () => {
  const { host, join } = await hostTable();
  const [ana, bo] = [await join('Ana', { window: SMALLEST }), await join('Bo')];
  await host.type('\r');
  await playToTheCut(ana, bo);
  expect(ana.frame).toMatch(/Ana.*cut[\s\S]*run[\s\S]*Bo/);
  await ana.type('\t');
  expect(ana.frame).toMatch(/Score sheet[\s\S]*Ana +■ Bo/);
  await ana.type('?');
  expect(ana.frame).toMatch(/HOW TO PLAY +1\/\d+/);
});

test("the host's lobby has a narrow layout, with the QR code if it is tall", async () => {
  const frames = [];
  for (const window of [SMALLEST, TALL]) frames.push((await hostTable({ window })).host.frame);
  expect(
    frames.map((frame) => ['http://', '▄▄▄▄▄', 'scan'].map((part) => frame.includes(part))),
  ).toEqual([
    [true, false, false],
    [true, true, true],
  ]);
});

test('a window that fits neither layout is told of both', async () => {
  const app = await openApp(dice(['Ana']), { window: { columns: 79, rows: 24 } });
  expect(app.frame).toContain('Needs 80×24 or 40×30, and this window is 79×24.');
});

test('a screen that has no narrow layout says what it needs, and Esc leaves it', async () => {
  const app = await openApp({ at: 'menu' }, { window: SMALLEST });
  await app.choose('settings');
  expect(app.frame.replaceAll('\n', ' ')).toMatch(/Needs 80×24, and this window is 40×30.*Esc/);
  await app.type(ESC);
  expect(app.screen.name).toBe('menu');
});

test.each([
  ['six at dice', dice([...LONG_NAMES, 'cpu:easy', 'Bo'], TWO_YAHTZEES, GENERALA), 'es', SMALLEST],
  ['one at dice', dice([LONG_NAMES[0]], TWO_YAHTZEES), 'es', TALL],
  ['four at Yatzy', dice(LONG_NAMES, TWO_YAHTZEES, { rules: 'yatzy' }), 'es', SMALLEST],
  ['a Yatzy pad', { ...dice(LONG_NAMES, 'a', { rules: 'yatzy' }), game: DICE_PAD }, 'es', SMALLEST],
  ['four at Chinchón', chinchon(LONG_NAMES, 'a', { rules: 'spanish', limit: 30 }), 'es', SMALLEST],
  [
    'three at Chinchón',
    chinchon(LONG_NAMES.slice(0, 3), 'a', { rules: 'argentine', limit: 30 }),
    'en',
    SMALLEST,
  ],
  ['two at Chinchón', chinchon(['cpu:easy', LONG_NAMES[0]], 'a', { limit: 30 }), 'en', TALL],
  ['a dice pad', { ...dice(LONG_NAMES), game: DICE_PAD }, 'es', SMALLEST],
  [
    'a pad for eight',
    { ...chinchon(EIGHT, 'a', { limit: 30 }), game: CHINCHON_PAD },
    'es',
    SMALLEST,
  ],
  ['a pad for three', { ...chinchon(EIGHT.slice(0, 3)), game: CHINCHON_PAD }, 'en', SMALLEST],
])(
  'with random keys at %s, every frame fits a narrow terminal',
  async (name, start, lang, window) => {
    const pick = picker(name);
    const settings = { lang, coach: true };
    const app = await openApp(start, { settings, window, think: quickThinker });
    for (const _ of range(STEPS)) {
      const working = bindings(app.store).filter(
        ({ keys, refusal }) => keys.length > 0 && !refusal,
      );
      if (app.screen.name === 'menu') await app.press('1');
      else if (textFieldOf(app.store) && pick([true, false]))
        await app.type(pick(['0\r', '25\r', '-10\r', '7h 8h 9h Ks Kd Qc 2c']));
      else await app.press(pick(pick(working).keys));
      await app.tick();
    }
  },
);
