import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/core/language.ts';
import { range } from '../../src/core/lists.ts';
import { stream } from '../../src/core/random.ts';
import { chinchonWords } from '../../src/games/chinchon/words/words.ts';
import { diceWords } from '../../src/games/dice/words/words.ts';
import { bindings } from '../../src/store/screen-keys.ts';
import { ESC, openApp, thinkers } from '../support/app.tsx';
import { homeWith, saveText } from '../support/fixtures.ts';
import { chinchonPad, dicePad, homeWithPads, LONG_NAMES } from './pads.ts';

test.each([
  ['Dice pad', 'dice pad'],
  ['Chinchón pad', 'chinchon pad'],
])('the menu leads through set-up to the %s', async (entry, screen) => {
  const app = await openApp({ at: 'menu' });
  await app.click(entry);
  await app.type('Ana');
  for (let step = 0; step < 15 && app.screen.name === 'setup'; step++) await app.type('\r');
  expect([app.screen.name, app.record.players[0]]).toEqual([screen, 'Ana']);
});

test.each([
  ['dice-pad-unfinished', '6\r', 'Luis', 'write sixes'],
  ['chinchon-pad-unfinished', '30\r', 'Hand 4', 'points 30'],
  ['dice-pad-finished', 'u\r', 'Round 13', 'score large-straight 0'],
  ['chinchon-pad-finished', 'u\r', 'Hand 5', 'points 45'],
])('%s goes on from its file', async (name, keys, shown, move) => {
  const home = homeWithPads();
  const app = await openApp({ at: 'save', file: join(home, 'games', `${name}.json`) }, { home });
  await app.type(keys);
  expect(app.frame).toContain(shown);
  expect(app.record.moves.at(-1)).toBe(move);
});

test.each(['dice', 'chinchon'])(
  'U on a finished %s pad asks first, and the history follows',
  async (game) => {
    const home = homeWith();
    const file = join(home, 'games', 'pad.json');
    writeFileSync(file, saveText(`${game}-pad-finished`, 2));
    const app = await openApp({ at: 'menu' }, { home });
    await app.choose('history', '\ruu');
    expect(app.notice).toContain('This game is finished.');
    await app.type(`x\r${ESC}`);
    expect(readFileSync(file, 'utf8')).toBe(saveText(`${game}-pad-finished`, 2));
    expect(app.frame).toContain('★');
    await app.type(`\ru\r${ESC}`);
    expect([app.frame.includes('★'), app.frame.includes('unfinished')]).toEqual([false, true]);
  },
);

test('U held down on the dice pad takes back one entry, and the wheel turns no die', async () => {
  const app = await dicePad(['Ana']);
  await app.type('12345\r\r11112\r\ru');
  await app.type('uuu', 660);
  await app.pressAll(['Tab', '3', 'WheelUp']);
  expect([app.record.moves.length, app.screen.faces]).toEqual([3, [3, 0, 0, 0, 0]]);
});

test.each(LANGUAGES)('in %s every refusal of a pad fits the notice line', (lang) => {
  const lines = [diceWords({ lang }).pad, chinchonWords({ lang }).pad].flatMap(
    ({ refusals, notices }) => Object.values({ ...refusals, ...notices }),
  );
  expect(lines.filter((line) => typeof line === 'string' && line.length > 77)).toEqual([]);
});

const STRAY = [
  ...'abcehikmnopqstuvxy?+-0123456789 ',
  'Enter',
  'Enter',
  'Tab',
  'Up',
  'Left',
  'Backspace',
  'Delete',
  'Escape',
  'WheelUp',
];

test.each([
  ['generala', (setting) => dicePad(LONG_NAMES, 'generala', setting)],
  ['official', (setting) => dicePad([LONG_NAMES[0]], 'official', setting)],
  ['spanish', (setting) => chinchonPad(LONG_NAMES, { rules: 'spanish', limit: 30 }, setting)],
])('random keys under the %s rules never crash, and every frame fits', async (rules, open) => {
  const random = stream('pads', rules);
  const pick = (items) => items[random(0, items.length - 1)];
  const app = await open({ settings: { lang: 'es' }, think: thinkers.broken });
  for (const _ of range(200)) {
    const working = bindings(app.store).filter(({ label, refusal }) => label && !refusal);
    const key = random(0, 2) ? pick(pick(working).keys) : pick(STRAY);
    await app.press(key);
    // The first entry of the menu goes on with the pad.
    if (app.screen.name === 'menu') await app.press('1');
  }
  expect(app.record.pad).toBe(true);
});
