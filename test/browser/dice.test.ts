// The dice on the page, by taps.

import { describe, expect, test } from 'vitest';
import { PHONES } from '../../scripts/phone.ts';
import { boxesIn } from '../../src/games/dice/rules/rule-sets.ts';
import { boxName } from '../../src/games/dice/words/boxes.ts';
import { wordsIn } from '../../src/words/words.ts';
import { rounds, TWO_YAHTZEES } from '../support/fixtures.ts';
import { host, start } from '../support/program.ts';
import { fitFaults } from './faults.ts';
import {
  doubleTap,
  isBack,
  LAPTOP,
  relayTo,
  roll,
  savedBy,
  seatPhone,
  soon,
  translate,
  twoPhones,
  write,
} from './phones.ts';

const isFrozen = (phone, die) => phone.control(die).getAttribute('aria-pressed');

test.each([
  ['yatzy', 'es', PHONES.small],
  ['official', 'en', PHONES.usual],
  ['generala', 'es', PHONES.turned],
  ['hackahtzee', 'en', PHONES.small],
])(
  'a whole game of %s in %s at %o, with every button tapped twice',
  async (rules, lang, viewport) => {
    const table = await host(`dice --players Ana --rules ${rules} --seed a`);
    const bo = await seatPhone(table.address, 'Bo', { viewport, locale: lang });
    const [ROLL, WRITE, HINT, UNDO] = [
      /^(Roll|Lanzar)/,
      /^(Write|Anotar)/,
      /^(Hint|Pista)/,
      /^(Undo|Deshacer)/,
    ];
    const moves = [];
    let taps = 0;
    const twice = (name, effect) => doubleTap(bo, name, 100 * (1 + (taps++ % 6)), effect);
    const places = () =>
      Promise.all([ROLL, WRITE, HINT].map((name) => bo.control(name).boundingBox()));
    await table.type('\r', 'Your turn, Ana');
    await bo.until(/Ana's turn|Turno de Ana/);
    const firstPlaces = await places();
    for (const [place, box] of boxesIn(rules).entries()) {
      const name = `${boxName(wordsIn(lang), rules, box)}:`;
      await table.type(rounds(place + 1, place + 1), "Bo's turn");
      await twice(ROLL, () => bo.offers(HINT));
      // A die only chooses, so two taps freeze it and release it.
      await twice(/^(Die|Dado) 1/);
      await bo.tap(/^(Die|Dado) 2/);
      await twice(ROLL, () => bo.until(/1 left|queda 1/));
      await twice(HINT, () => bo.offers(/^(Hint more|Pista más)/));
      expect(await fitFaults(bo)).toEqual([]);
      await twice(name);
      expect([await fitFaults(bo), await places()]).toEqual([[], firstPlaces]);
      if (place === 1) {
        await twice(WRITE, () => bo.offers(UNDO));
        await twice(UNDO, () => bo.offers(HINT));
        await bo.tap(name);
      }
      await twice(WRITE, () => table.until(/Your turn, Ana|Final score/));
      moves.push('roll', `write ${box}`, 'roll', 'freeze 2', 'roll', `write ${box}`);
    }
    await bo.until(/wins!|¡Gana/);
    expect(await fitFaults(bo)).toEqual([]);
    expect(savedBy(table).record.moves).toEqual(moves);
  },
  300_000,
);

test('a tap only chooses a box, its button says what it will write, and the others follow', async () => {
  const { ana, bo } = await twoPhones();
  await roll(ana);
  expect(await ana.control('Write').isDisabled()).toBe(true);
  await ana.tap('Die 2: 2');
  await soon(() => isFrozen(bo, 'Die 2: 2')).toBe('true');
  for (const box of ['Threes', 'Threes', 'Threes', 'Twos: open, would pay 4']) await ana.tap(box);
  expect([await bo.page.title(), await bo.control('Twos').isDisabled()]).toEqual([
    'Hackahtzee',
    true,
  ]);
  await ana.tap('Write 4 in Twos');
  await bo.until('Ana wrote 4 in Twos.');
  expect(await bo.page.title()).toBe('● Your turn · Hackahtzee');
  await bo.tap('Ana 4');
  await soon(() => bo.control('Twos: 4').count()).toBe(1);
  await roll(bo);
  await bo.until('Your card');
});

test('a box can be taken back while a computer is next', async () => {
  const table = await host('dice --players cpu:easy --seed a');
  const ana = await seatPhone(table.address, 'Ana');
  table.process.write('\r');
  await ana.tap('Skip ahead');
  await roll(ana);
  await write(ana, 'Yahtzee');
  await ana.until("CPU easy's turn");
  await ana.tap('Undo');
  await ana.offers('Yahtzee: open');
});

describe('the coach', () => {
  test('marks its dice, says why, and lists the other moves', async () => {
    const { table, ana } = await twoPhones({ args: '--seed a --rules yatzy' });
    await roll(ana);
    await ana.tap('Die 1');
    await ana.tap('Hint');
    await ana.until(/Keep 6 and roll\. Here “High dice” beats “Most alike”: going for Sixes/);
    const marks = () => ana.page.locator('.mark').allTextContents();
    expect(await marks()).toEqual(['Release', '', '', 'Tap it', '']);
    await ana.tap('Hint more');
    await ana.until(/Other moves.*Keep 4 6/);
    await ana.tap('Choose this for me');
    await soon(marks).toEqual(['', '', '', 'Frozen', '']);
    await soon(() => savedBy(table).record).toMatchObject({ moves: ['roll', 'freeze 4'] });
    expect(savedBy(table).record.marks).toContain('hint');
  });

  test('marks its box at every roll once hints are on, and a Yahtzee is cheered', async () => {
    const { ana } = await twoPhones({
      args: `--seed ${TWO_YAHTZEES}`,
      reducedMotion: 'no-preference',
    });
    for (const name of ['Menu', 'Settings', 'Hints', 'Close', 'Roll']) await ana.tap(name);
    await ana.page.locator('canvas').waitFor();
    await ana.until(/YAHTZEE!.*Write 50 in Yahtzee/);
    expect(await ana.page.locator('.box[data-marked=true]').innerText()).toMatch(/^Yahtzee/);
  });

  test('gives its verdict as a tutor, to that player alone, and the chances can be hidden', async () => {
    const { ana, bo } = await twoPhones();
    await ana.offers(/^You 0 To win \d+%/);
    for (const name of ['Menu', 'Settings', 'Tutor']) await ana.tap(name);
    await ana.page.getByRole('group', { name: 'Chances' }).getByLabel('Off').tap();
    await ana.tap('Close');
    await roll(ana);
    await write(ana, 'Large straight');
    await ana.until(/(Bad|Blunder) .*It was better to keep/);
    await bo.until('Ana wrote');
    expect(await ana.page.locator('.seats').innerText()).not.toContain('%');
    expect(await bo.screen()).not.toContain('better');
  });
});

describe('what was chosen is kept', () => {
  const lost = (ana) => ana.until('The connection is lost. Trying again… Your seat is kept.');
  test.each([
    ['a reload', ({ ana }) => ana.page.reload()],
    [
      'a blip',
      async ({ ana, relay }) => {
        relay.cut();
        await lost(ana);
        relay.mend();
      },
    ],
    [
      'a killed host',
      async ({ ana, table }) => {
        await table.close();
        await lost(ana);
        await start('host resume', 'Round', { home: table.home });
      },
    ],
  ])('through %s', async (_, mishap) => {
    const game = await twoPhones({ reach: relayTo });
    const { ana, table } = game;
    await roll(ana);
    for (const name of ['Die 2', 'Hint', 'Chance']) await ana.tap(name);
    await mishap(game);
    await isBack(ana);
    await ana.offers('Hint more');
    expect(await isFrozen(ana, 'Die 2')).toBe('true');
    await ana.tap('Write 17 in Chance');
    await soon(() => savedBy(table).record.moves).toEqual(['roll', 'freeze 2', 'write chance']);
  });

  test('and a die that is frozen with the host out of reach stays frozen through the roll', async () => {
    const { ana, relay, table } = await twoPhones({ reach: relayTo });
    await roll(ana);
    relay.cut();
    await lost(ana);
    await ana.tap('Die 4');
    expect([await isFrozen(ana, 'Die 4'), await ana.control('Roll').isDisabled()]).toEqual([
      'true',
      true,
    ]);
    relay.mend();
    await ana.tap('Roll');
    await soon(() => savedBy(table).record.moves).toEqual(['roll', 'freeze 4', 'roll']);
  });
});

test('on a laptop the terminal’s keys work, and a doubled or held one counts once', async () => {
  const { ana, table } = await twoPhones(LAPTOP);
  const { keyboard } = ana.page;
  await keyboard.down('l');
  await ana.offers('Hint');
  await keyboard.down('l');
  await keyboard.up('l');
  await ana.control('Die 2').click();
  for (const key of ['1', 'Space']) await keyboard.press(key);
  await ana.offers('Roll 1 left');
  await ana.page.evaluate(() => (globalThis.eventGap = 300));
  for (const key of ['Space', 'ArrowDown', 'ArrowDown', 'Enter']) await keyboard.press(key);
  await soon(() => savedBy(table).record.moves).toEqual([
    'roll',
    'freeze 12',
    'roll',
    'write twos',
  ]);
  await ana.offers('Undo');
  await keyboard.press('u');
  await ana.offers('Twos: open');
  await keyboard.press('?');
  await ana.until('Rules of this table');
});

test('a browser’s translation breaks no button', async () => {
  const { ana, bo } = await twoPhones();
  for (const name of [
    'Roll',
    'Die 1',
    'Hint',
    /^Hint~? more/,
    'Close',
    'Bo',
    'Roll',
    'Chance',
    'Write',
    'Undo',
    'Ones',
    'Write',
  ]) {
    await ana.offers(name);
    await translate(ana);
    await ana.tap(name);
  }
  await bo.until(/Ana wrote \d in Ones/);
  await ana.until(/You wrote \d in Ones/);
});

test('Space on a box that has the focus chooses it, and rolls nothing', async () => {
  const { ana } = await twoPhones();
  await roll(ana);
  await ana.control('Twos').press('Space');
  await ana.offers('Write 4 in Twos');
  await ana.offers('Roll 2 left');
});

test('a roll just after a freeze counts, however near the two taps are', async () => {
  const { ana } = await twoPhones({ viewport: PHONES.small });
  await roll(ana);
  const [die, button] = [
    await ana.control('Die 2').boundingBox(),
    await ana.control('Roll').boundingBox(),
  ];
  await ana.page.touchscreen.tap(die.x + die.width / 2, die.y + die.height - 6);
  await ana.page.evaluate(() => (globalThis.eventGap = 200));
  await ana.page.touchscreen.tap(die.x + die.width / 2, button.y + 2);
  await ana.offers('Roll 1 left');
});

test('Roll rolls once, however long it is tapped and tapped', async () => {
  const { ana, table } = await twoPhones();
  await roll(ana);
  await ana.page.evaluate(() => (globalThis.eventGap = 260));
  for (let taps = 0; taps < 8; taps++) await ana.tap('Roll');
  await write(ana, 'Ones');
  await soon(() => savedBy(table).record.moves).toEqual(['roll', 'write ones']);
});

test('on a shared phone, the tutor says whose move it was', async () => {
  const table = await host('dice --seed a');
  const phone = await seatPhone(table.address, 'Ana');
  await phone.tap('Share');
  await phone.page.getByRole('textbox').fill('Bo');
  await phone.tap(/^Add$/);
  await phone.offers('Bo');
  for (const name of ['Menu', 'Settings', 'Tutor', 'Close']) await phone.tap(name);
  table.process.write('\r');
  await roll(phone);
  await write(phone, 'Yahtzee');
  await phone.until(/Your turn, Bo.*Ana: .* It was better/);
  await roll(phone);
  expect(await phone.screen()).not.toContain('better');
});
