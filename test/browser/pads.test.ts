// The pads on the page, by taps.

import { expect, test } from 'vitest';
import { PHONES } from '../../scripts/phone.ts';
import { boxesIn } from '../../src/games/dice/rules/rule-sets.ts';
import { boxName } from '../../src/games/dice/words/boxes.ts';
import { wordsIn } from '../../src/words/words.ts';
import { host } from '../support/program.ts';
import { checker } from './faults.ts';
import { doubleTap, lead, savedBy, seatPhone, soon, startFromList } from './phones.ts';

/** Ana leads, from the smallest phone. */
async function pad(choices, others = ['Bo'], options = {}) {
  const table = await host('dice');
  const ana = await seatPhone(table.address, 'Ana', { viewport: PHONES.small, ...options });
  await lead(table);
  const phones = [];
  for (const name of others) phones.push(await seatPhone(table.address, name));
  await startFromList(ana, ...choices);
  return { ana, bo: phones[0], moves: () => savedBy(table).record.moves };
}

/** However quickly one key follows itself, both count. */
async function tapQuickly(phone, names) {
  await phone.offers(names[0]);
  for (const [place, name] of names.entries()) {
    await phone.tap(name);
    await phone.page.evaluate(
      (gap) => (globalThis.eventGap = gap),
      place < names.length - 1 ? 100 : 1000,
    );
  }
}

const tapFaces = (phone, faces) =>
  tapQuickly(
    phone,
    [...faces].map((face) => new RegExp(`^(Add a|Añadir un) ${face}`)),
  );

const type = (phone, typed) =>
  tapQuickly(
    phone,
    [...typed].map((key) => (key === '+' ? /^(Plus|Más)$/ : new RegExp(`^${key}$`))),
  );

const WRITE = /^(Write|Anotar) \S/;

test('a whole pad of Yatzy in Spanish, kept by the leader for two, and mended from its result', async () => {
  const { ana, moves } = await pad(['Libreta de dados', 'Yatzy'], ['Bo'], { locale: 'es' });
  const check = checker('dice-pad');
  for (const [round, id] of boxesIn('yatzy').entries()) {
    const box = `${boxName(wordsIn('es'), 'yatzy', id)}:`;
    await ana.until('Turno de Ana');
    await tapFaces(ana, '33555');
    await ana.tap(box);
    if (round === 1) await check(ana, 'dice');
    await doubleTap(ana, WRITE, 100 * (1 + (round % 6)), () => ana.until('Turno de Bo'));
    await ana.tap(box);
    await ana.tap('Puntos');
    await type(ana, id === 'chance' ? '6+6+5' : '0');
    if (id === 'chance') await check(ana, 'keypad');
    await doubleTap(ana, WRITE, 100 * (1 + (round % 6)));
  }
  await ana.until(/Gana Ana.*Ana\s*104.*Bo\s*17/);
  await check(ana, 'result');
  expect(moves()).toHaveLength(45);
  for (const name of ['Bo', 'Chance: 17']) await ana.tap(name);
  await type(ana, '31');
  expect(await ana.control('Anotar').isDisabled()).toBe(true);
  await ana.tap('Borrar');
  await type(ana, '0');
  await ana.tap('Anotar 30');
  await soon(() => moves().at(-1)).toBe('mend chance 30 seat 2');
}, 300_000);

test('a guest enters their own dice, takes one back and gets a hint, while the others look on', async () => {
  const { ana, bo, moves } = await pad(['Dice pad', 'Official']);
  await bo.until("Ana's turn");
  expect(await bo.control('Add a 1').isDisabled()).toBe(true);
  for (const name of ['Bo', 'Ones']) await ana.tap(name);
  await tapFaces(ana, '11123');
  await ana.tap('Write 3 in Ones');
  await tapFaces(ana, '12346');
  await ana.tap('Die 5: 6');
  await tapFaces(ana, '5');
  await soon(() => bo.control('Die 5: 5').count()).toBe(1);
  for (const name of ['Hint', 'Hint more', 'Choose this', 'Write 40 in Large straight'])
    await ana.tap(name);
  await soon(moves).toEqual([
    'dice 11123 roll 3 seat 2',
    'write ones',
    'dice 12345 roll 3',
    'write large-straight',
  ]);
  for (const name of ['Undo', 'Undo']) await ana.tap(name);
  await ana.offers('Add a 1');
  expect(moves()).toHaveLength(2);
  for (const size of [PHONES.turned, { width: 560, height: 360 }]) {
    await ana.page.setViewportSize(size);
    await checker(`dice-pad-${size.width}`)(ana, 'turned');
  }
});

test('the leader’s keypad closes when a guest writes that turn first', async () => {
  const { ana, bo } = await pad(['Dice pad', 'Official']);
  await tapFaces(ana, '11123');
  for (const name of ['Ones', 'Write 3', 'Bo', 'Chance', 'Points']) await ana.tap(name);
  await type(ana, '17');
  await tapFaces(bo, '12345');
  for (const name of ['Large', 'Write 40']) await bo.tap(name);
  await ana.until('Bo wrote 40');
  await soon(() => ana.page.locator('dialog').count()).toBe(0);
});

test('five served alike at Generala end the game only once they are written', async () => {
  const { ana, moves } = await pad(['Dice pad', 'Generala']);
  await ana.tap('3rd roll');
  await tapFaces(ana, '44444');
  await ana.offers('Write the served generala');
  expect(moves()).toEqual([]);
  await ana.tap('Write the served generala');
  await ana.until('Ana wins!');
});

test('a Chinchón pad: sums, a cut, a re-entry, a mend that says what it changes, and a chinchón', async () => {
  const { ana, bo, moves } = await pad(
    ['Chinchón pad', 'Argentine'],
    ['Bo', 'Abuela Carmen', 'WWWWWWWWWWWWWW'],
  );
  const check = checker('cards-pad');
  async function writeFor(phone, name, typed) {
    await phone.page.getByRole('heading', { name: `Points for ${name}` }).waitFor();
    await (typeof typed === 'string' ? type(phone, typed) : tapQuickly(phone, typed));
    const before = moves().length;
    await doubleTap(phone, WRITE, 400, () => soon(() => moves().length).toBe(before + 1));
  }
  await ana.tap('Write');
  await type(ana, '999');
  await ana.until('No hand scores that much');
  await check(ana, 'refused');
  for (const _ of '999') await ana.tap('Erase');
  await writeFor(ana, 'Ana', '7+3+11');
  await bo.tap('Write Points for Bo');
  await writeFor(bo, 'Bo', ['Cut', /^3$/]);
  // Her keypad was open for Bo too, and has closed.
  await ana.tap('Write Points for Abuela');
  for (const name of ['Abuela', 'WWW']) await writeFor(ana, name, '60');
  await ana.tap('Write');
  await writeFor(ana, 'Ana', ['−10']);
  for (const [name, typed] of Object.entries({ Bo: '5', Abuela: '55', WWW: '1' }))
    await writeFor(ana, name, typed);
  await ana.until('Abuela Carmen is over, with 115. Come back in at 61?');
  await check(ana, 'question');
  await ana.tap('Stay out');
  await ana.tap('Hand 2, Abuela Carmen: out');
  await check(ana, 'other-answer');
  await ana.tap('Change it');
  await ana.tap('Hand 1, Abuela Carmen');
  await type(ana, '6');
  await ana.until('Abuela Carmen no longer goes over in hand 2.');
  await ana.page.setViewportSize({ width: 560, height: 360 });
  await check(ana, 'mend');
  await ana.tap('Write 6');
  await check(ana, 'sheet');
  await ana.tap('Write');
  await writeFor(ana, 'Ana', ['Chinchón']);
  await bo.until('Ana wins!');
  expect(moves()).toEqual([
    ...['21', '3 cut', '60', '60', '-10', '5', '55', '1'].map((points) => `points ${points}`),
    'leave',
    'mend 2 3 re-enter',
    'mend 1 3 points 6',
    'chinchon 1',
  ]);
});
