import { expect, test } from 'vitest';
import { settingsOf } from '../../../../src/core/settings.ts';
import { openApp, RIGHT, UP } from '../../../support/app.tsx';
import { heard } from '../../../support/narration.ts';
import { dealt } from '../support.ts';
import { openAt } from './support.ts';

const HAND = '4h 5h 6h 7h 8h 2c Kd';
const RIVAL = '7c 8d Jd 2s 4d 9s Qs';
const open = (players, setting, hand = HAND) => openAt(players, dealt([hand, RIVAL], {}), setting);

/** The cards at the bottom of the table, from left to right. */
function shown(app) {
  const named = app.frame
    .split('\n')
    .slice(14)
    .flatMap((line) =>
      [...line.matchAll(/[│┃](\w[♠♥♦♣])/g)].map(({ 1: card, index }) => ({ card, index })),
    );
  return named
    .sort((a, b) => a.index - b.index)
    .map(({ card }) => card)
    .join(' ');
}

const labels = (app) => app.frame.split('\n')[21].match(/[a-z]+( \d)?/g);

test("one person's S leaves the other's hand as it was, and is remembered for the name", async () => {
  const app = await open(['Papá', 'Mamá']);
  await app.type('\rss');
  expect(shown(app)).toBe('2♣ 4♥ 5♥ 6♥ 7♥ 8♥ K♦');
  await app.type('m1\r\r');
  const { settings } = app.store.getState();
  expect(['Papá', 'Mamá'].map((name) => settingsOf(settings, name).sort)).toEqual([
    'rank',
    undefined,
  ]);
  await app.type('s');
  expect(app.notice).toBe('Sorted by suit.');
});

test('a card is moved by keys, and the order lasts through the hand and a restart', async () => {
  const app = await open(['Ana', 'Bo']);
  await app.type(`\r${UP}7\r${RIGHT}\r`);
  expect([shown(app), app.record.moves]).toEqual(['K♦ 4♥ 5♥ 6♥ 7♥ 8♥ 2♣', []]);
  await app.type('m');
  expect(shown(app)).toBe('K♦ 4♥ 5♥ 6♥ 7♥ 8♥ 2♣ K♣');
  await app.type('3\r\r');
  expect(shown(app)).toBe('2♠ 4♦ 7♣ 8♦ 9♠ J♦ Q♠');
  await app.type('p1\r');
  const next = await openApp({ at: 'save', file: app.live.save().file }, { home: app.home });
  await next.type('\rp');
  expect(shown(next)).toBe('K♦ 4♥ 6♥ 7♥ 8♥ 2♣ K♣ 2♠');
  await next.type('s');
  expect([next.notice, shown(next).slice(0, 8)]).toEqual(['Sorted by melds.', '6♥ 7♥ 8♥']);
});

test('the mouse moves a card, and neither it nor a doubled Enter discards one', async () => {
  const app = await open(['Ana', 'cpu:easy']);
  await app.type('m');
  for (const text of ['2♣', '↑ move', '4♥']) await app.click(text);
  expect(shown(app)).toMatch(/^2♣ 4♥/);
  await app.type(`${UP}\r\r`, 200);
  expect(app.record.moves).toEqual(['stock']);
});

test('the next deal is sorted again', async () => {
  const app = await open(['Ana', 'cpu:easy'], {}, '4h 5h 6h Ks Kh Kd 2c');
  await app.type(`m${UP}1\r`);
  expect(app.record.orders[0]).toHaveLength(8);
  await app.type('c\r');
  expect([app.record.moves.at(-1), app.record.orders]).toEqual(['deal', undefined]);
});

test('melds stay marked in every order, and two of a kind are told apart', async () => {
  const app = await open(['Ana', 'cpu:easy'], {}, '4h 5h 6h 4s 5s 6s 9c');
  await app.type('s');
  expect(labels(app)).toEqual(['run', 'run', 'loose']);
  await app.type('s');
  expect(labels(app).join()).toMatch(/^(run (\d),run (?!\2)\d,){3}loose$/);
});

test('a screen reader hears where the card has gone', async () => {
  const app = await open(['Ana', 'cpu:easy'], { settings: { screenReader: true } });
  expect(await heard(app, `${UP}\r${RIGHT}`)).toContain('Chosen: 2, 4 of hearts.');
});
