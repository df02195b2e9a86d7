import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { DOWN, dice, ESC, openApp, thinkers, UP } from '../support/app.tsx';
import { homePlayedOn, homeWith, rounds, SAVES } from '../support/fixtures.ts';

const filesIn = (home) => readdirSync(join(home, 'games'));

test('Continue brings back the only game at once, frozen dice and all', async () => {
  const first = await openApp(dice(['Ana']));
  await first.type('l24');
  const next = await openApp({ at: 'menu' }, { home: first.home });
  expect(next.frame).toMatch(/▸ Continue[\s\S]*Hackahtzee: Ana 0\*, target/);
  await next.type('\r');
  expect(next.frame).toBe(first.frame);
});

test('several games are chosen among and deleted, and a pending computer then moves', async () => {
  const home = homeWith(...SAVES);
  writeFileSync(join(home, 'games', 'bad.json'), '{');
  const app = await openApp({ at: 'menu' }, { home });
  await app.type('1');
  expect(app.frame).toMatch(/Ana 55\*, CPU normal 69\*.*\n.*Zoë 88.*\n.*bad.json: it is cut short/);
  await app.type(`${UP}d`);
  expect(app.notice).toContain('bad.json');
  await app.type(`${UP}d${ESC}`);
  expect(filesIn(home)).toHaveLength(5);
  await app.type('d\r');
  expect(filesIn(home)).not.toContain('dice-unfinished.json');
  await app.type(`${DOWN}\r`);
  await app.tick();
  expect(app.state).toMatchObject({ seat: 1, phase: { name: 'discard' } });
});

test('history shows records, and any past game with its card and review', async () => {
  const app = await openApp({ at: 'menu' }, { home: homeWith(...SAVES), think: thinkers.working });
  await app.choose('history', '\t');
  expect(app.frame).toMatch(
    /Luis +Chinchón +1 +1 +1 +74 +74[\s\S]*Ana +Hackahtzee +1 +0 +0 +184 +184/,
  );
  await app.type(`\t\t${UP}\r`);
  expect(app.lineWith('Total')).toContain('184');
  await app.type('a');
  expect(app.frame).toMatch(/Ana made \d+ mistakes[\s\S]*█[\s\S]*Grade +Round +Dice/);
  await app.type(ESC + ESC);
  expect(app.frame).toContain('4 of 4');
});

test('records show each pair, and each player in detail, from old saves too', async () => {
  const app = await openApp({ at: 'menu' }, { home: homeWith(...SAVES, 'chinchon-minus-ten') });
  await app.choose('history', '\t\r');
  expect(app.frame).toMatch(
    /Over 2 games[\s\S]*Hands played +36 [\s\S]*Cuts +\d+ +\d+%[\s\S]*Clean cuts[\s\S]*Chinchones +1/,
  );
  await app.type(`${ESC}${UP}\r`);
  expect(app.frame).toMatch(/Ana · Over 1 game[\s\S]*Ones +\d+% +\d[\s\S]*Upper bonus +0% +0\.0/);
  await app.type(`${ESC}\t`);
  expect(app.frame).toMatch(/Chinchón +Ana +1 – 1 +Luis +0/);
});

test('the menu shortens names to fit, and never a number', async () => {
  const names = range(6).map((seat) => `Maximiliano ${seat}`);
  const app = await openApp(dice(names));
  await app.type(`${rounds(13, 13, 6)}${ESC}`);
  const scores = app.store.getState().shown.local.latest.players.map(({ score }) => String(score));
  expect(app.lineWith('Hackahtzee: ').match(/\d\d?(?=\*(,|\s*$))/g)).toEqual(scores);
});

test('P limits the records, and a player’s page, to today, a week or a month', async () => {
  const home = homePlayedOn(new Date(2026, 11, 26), [1, 6, 7, 30]);
  const app = await openApp({ at: 'menu' }, { home });
  await app.choose('history', '\tp');
  expect(app.frame).toMatch(/· Today[\s\S]*Nothing in this period/);
  await app.type('p\r');
  expect([app.screen.games.length, app.frame]).toEqual([
    2,
    expect.stringContaining('· Last 7 days'),
  ]);
  await app.type(`${ESC}p`);
  expect(app.frame).toMatch(/· Last 30 days[\s\S]*Ana +Hackahtzee +3 /);
  await app.type('p');
  expect(app.frame).toMatch(/Ana +Hackahtzee +4 /);
});
