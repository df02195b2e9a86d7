import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DOWN, dice, ESC, openApp } from '../support/app.tsx';
import { homeWith, rounds } from '../support/fixtures.ts';

const savedIn = (home) =>
  readdirSync(join(home, 'games')).map((name) =>
    JSON.parse(readFileSync(join(home, 'games', name), 'utf8')),
  );

/** A file in the way of the locks stops every write, even for root, and no read. Returns the cure. */
function breakDisk({ home }) {
  rmSync(join(home, 'locks'), { recursive: true });
  writeFileSync(join(home, 'locks'), '');
  return () => rmSync(join(home, 'locks'));
}

test('when the disk fails the game plays on, says so, and is saved once it can be', async () => {
  const home = homeWith();
  renameSync(join(home, 'games'), join(home, 'aside'));
  writeFileSync(join(home, 'games'), '');
  const app = await openApp(dice(['Ana']), { home });
  await app.type('l1');
  expect(app.frame).toMatch(/NOT SAVED[\s\S]*FROZEN[\s\S]*This game isn't being saved/);
  await app.type(`${ESC}\r`);
  expect(app.frame).toContain('FROZEN');
  rmSync(join(home, 'games'));
  await app.type('l');
  expect([app.frame.includes('NOT SAVED'), savedIn(home).length]).toEqual([false, 1]);
});

test('Q tries once more', async () => {
  const app = await openApp(dice(['Ana']));
  const mend = breakDisk(app);
  await app.type('l1');
  mend();
  await app.type('q');
  expect([app.said, savedIn(app.home)[0].moves]).toEqual([['(quit)'], ['roll', 'freeze 1']]);
});

test('failing that it warns, and only a deliberate second Q quits', async () => {
  const app = await openApp(dice(['Ana']));
  breakDisk(app);
  await app.type('lq');
  expect(app.notice).toContain("isn't saved");
  await app.type('q', 100);
  await app.type('1q');
  expect(app.said).toEqual([]);
  await app.type('q');
  expect(app.said).toEqual(['(quit)']);
});

test('it warns in a window that is too small as well', async () => {
  const app = await openApp(dice(['Ana']));
  breakDisk(app);
  await app.type('l');
  await app.settle(() => app.store.setState({ window: { columns: 70, rows: 10 } }));
  await app.type('q');
  await app.type('q', 100);
  expect([app.frame, app.said]).toEqual([expect.stringContaining("isn't saved"), []]);
  await app.type('q');
  expect(app.said).toEqual(['(quit)']);
});

test.each([
  ['history', '\r'],
  ['challenge', ''],
  ['continue', ''],
])('%s brings back the game in memory, not the stale file', async (item, keys) => {
  const app = await openApp({ at: 'challenge', players: ['Ana'] });
  breakDisk(app);
  await app.type(`l1${ESC}${ESC}`);
  await app.choose(item, keys);
  expect([app.screen.name, app.record.moves]).toEqual(['dice', ['roll', 'freeze 1']]);
});

test('a game finished in memory is not offered again from its stale file', async () => {
  const app = await openApp(dice(['Ana']));
  await app.type(rounds(1, 12));
  breakDisk(app);
  await app.type(`${rounds(13, 13)}${ESC}`);
  expect([app.screen.name, app.frame.includes('Continue')]).toEqual(['menu', false]);
});

test('looking at another game and coming back forks nothing, and a challenge stays the first attempt', async () => {
  const app = await openApp(
    { at: 'challenge', players: ['Ana'] },
    { home: homeWith('chinchon-finished') },
  );
  const mend = breakDisk(app);
  await app.type(`l${ESC}${ESC}`);
  await app.choose('history', `${DOWN}\r`);
  expect(app.record.game).toBe('chinchon');
  await app.type(ESC + ESC);
  await app.choose('challenge');
  mend();
  await app.type('1');
  expect(savedIn(app.home).filter(({ game }) => game === 'dice')).toMatchObject([
    { challenge: '2026-12-26', marks: [], moves: ['roll', 'freeze 1'] },
  ]);
});

test('starting another game loses nothing either', async () => {
  const app = await openApp(dice(['Ana']));
  const mend = breakDisk(app);
  await app.type(`l${ESC}2\r\r\r`);
  mend();
  await app.type('ll');
  expect(
    savedIn(app.home)
      .map(({ moves }) => moves.length)
      .sort(),
  ).toEqual([1, 2]);
});

test('a challenge that becomes a copy while it waits in memory is no longer the attempt', async () => {
  const app = await openApp({ at: 'challenge', players: ['Ana'] });
  const other = await openApp({ at: 'save', file: app.live.save().file }, { home: app.home });
  await other.type('l1');
  const mend = breakDisk(app);
  await app.type('l');
  mend();
  await app.type('q2');
  expect(savedIn(app.home).filter(({ challenge }) => challenge)).toMatchObject([
    { moves: ['roll', 'freeze 1'] },
  ]);
});
