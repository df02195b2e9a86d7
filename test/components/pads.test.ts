import { join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { stream } from '../../src/core/random.ts';
import { bindings } from '../../src/store/keys.ts';
import { TEXTS } from '../../src/text/text.ts';
import { openApp, thinkers } from '../support/app.tsx';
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
  ['dice-pad-finished', 'u', 'Round 13', 'score large-straight 0'],
  ['chinchon-pad-finished', 'u', 'Hand 5', 'points 45'],
])('%s goes on from its file', async (name, keys, shown, move) => {
  const home = homeWithPads();
  const app = await openApp({ at: 'save', file: join(home, 'games', `${name}.json`) }, { home });
  await app.type(keys);
  expect(app.frame).toContain(shown);
  expect(app.record.moves.at(-1)).toBe(move);
});

test.each(Object.keys(TEXTS))('in %s every refusal of a pad fits the notice line', (lang) => {
  const { dicePad, chinchonPad } = TEXTS[lang];
  const lines = [dicePad, chinchonPad].flatMap(({ refusals, notices }) =>
    Object.values({ ...refusals, ...notices }),
  );
  expect(lines.filter((line) => typeof line === 'string' && line.length > 77)).toEqual([]);
});

const STRAY = [...'abcehoksu-0123456789 ', 'Enter', 'Enter', 'Tab', 'Up', 'Left', 'Backspace'];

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
    if (!['Escape', '?', 'n', 't', 'Any'].includes(key)) await app.press(key);
  }
  expect(app.record.pad).toBe(true);
});
