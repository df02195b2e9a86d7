import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newHome } from '../../scripts/pty.ts';
import { DICE } from '../../src/games/dice/game.ts';
import { GAMES } from '../../src/games.ts';
import { roleOf } from '../../src/hosting/table/guest-list.ts';
import { createSaves } from '../../src/storage/saves.ts';
import { homeWith, rounds } from '../support/fixtures.ts';
import { serve, until } from './sockets.ts';

/** The data folder as a host that was killed just now would leave it. */
function copyOf(home) {
  const copy = newHome();
  cpSync(home, copy, { recursive: true });
  return copy;
}

function resume(home) {
  const latest = () =>
    createSaves(home, GAMES).latest().file ?? expect.unreachable('nothing to resume');
  return serve({ resume: latest }, { home });
}

test('stopped just before or after any save, a table comes back with its code, its seats and its moves', async () => {
  const home = newHome();
  const stops = [];
  const stop = () =>
    stops.push({ home: copyOf(home), moves: host.table.live()?.save().record.moves.length });
  const aroundSaving = (write) => {
    const isAnEdge = !host.table.live() || host.saved().record.moves.length % 52 < 2;
    if (isAnEdge) stop();
    const written = write();
    if (isAnEdge) stop();
    return written;
  };
  const host = await serve({ game: DICE, players: ['Ana'] }, { home, aroundSaving });
  const bo = await host.join('Bo');
  await host.type('\r');
  for (let box = 1; box <= 13; box++) {
    await host.type(rounds(box, box));
    await bo.type(rounds(box, box));
  }
  await host.type('r');
  expect([host.saved().record.players, stops.length]).toEqual([['Bo', 'Ana'], 12]);

  const found = [];
  for (const { home } of stops) {
    const again = await resume(home);
    const back = await again.join('Bo', { secret: bo.secret });
    expect(again.table.code()).toBe(host.table.code());
    expect(await back.screen()).toContain('You are Bo');
    found.push(
      `${again.table.stage()} ${again.table.live()?.save().record.moves.length ?? ''}`.trim(),
    );
  }
  expect(found).toEqual([
    'new',
    ...Array(4).fill('playing 0'),
    'playing 1',
    'playing 51',
    'finished 52',
    'finished 52',
    ...Array(3).fill('playing 0'),
  ]);
});

test('a stand-in plays on after the host has resumed', async () => {
  const host = await serve({ game: DICE });
  (await host.join('Ana')).socket.terminate();
  await until(() => roleOf(host.table.list(), 'Ana') === 'away');
  await host.type('d\r');
  await host.type('Escape');
  await host.type('c');
  const again = await resume(copyOf(host.home));
  await again.elapse(750);
  expect(again.saved().record.moves).toEqual(['roll']);
});

test('a table that is closed in its lobby is forgotten, and one with a game under way is not', async () => {
  for (const [keys, farewell, files] of [
    ['', 'closed', 0],
    ['\r', 'paused', 1],
  ]) {
    const host = await serve({ game: DICE });
    const ana = await host.join('Ana');
    await host.type(`${keys}q`);
    expect([await ana.farewell(), readdirSync(join(host.home, 'secrets')).length]).toEqual([
      farewell,
      files,
    ]);
  }
});

test('closing the table frees its port, and leaves the game for one keyboard', async () => {
  const host = await serve({ game: DICE });
  const ana = await host.join('Ana');
  await host.type('\r');
  await ana.type('l');
  await host.type('Escape');
  await host.type('Escape');
  await host.type('\r');
  await expect(host.knock()).rejects.toThrow('ECONNREFUSED');
  await host.type('\r');
  await until(() => host.store.getState().shown.screen.name === 'dice');
  expect(await host.screen()).toMatch(/Ana's turn[\s\S]*2 rolls left[\s\S]*Esc menu/);
});

test('a save that was never hosted, or whose secrets are damaged, opens in the lobby with free seats', async () => {
  const home = homeWith('dice-unfinished');
  const first = await resume(home);
  const [secrets] = readdirSync(join(home, 'secrets'));
  writeFileSync(join(home, 'secrets', secrets), '{"game": "dice", "record": 1');
  const second = await resume(copyOf(home));
  expect([first, second].map(({ table }) => [table.stage(), table.list().free.length > 0])).toEqual(
    Array(2).fill(['saved', true]),
  );
  expect(second.table.code()).not.toBe(first.table.code());
});

test('the seats that the host has planned for the next game outlast a stop', async () => {
  const host = await serve({ game: DICE });
  const ana = await host.join('Ana');
  await host.type('\r');
  await ana.type(rounds(1, 13));
  await host.join('Cy');
  await host.type('Escape');
  await host.type('\x1b[3~\r ');
  const again = await resume(copyOf(host.home));
  expect([again.table.list().players, roleOf(again.table.list(), 'Cy')]).toEqual([['Cy'], 'away']);
});

test('only the latest twenty tables are kept', async () => {
  const { home } = await serve({ game: DICE });
  const folder = join(home, 'secrets');
  const [first] = readdirSync(folder);
  for (let number = 0; number < 25; number++)
    cpSync(join(folder, first), join(folder, `table-${number}.json`));
  await resume(home);
  expect(readdirSync(folder)).toHaveLength(20);
});

test.each([
  ['the next move', 'l'],
  ['quitting', 'q'],
])('a record that the disk refused is written at %s, once there is room', async (_, key) => {
  const host = await serve({ game: DICE, players: ['Ana'] });
  const secrets = join(host.home, 'secrets');
  rmSync(secrets, { recursive: true });
  writeFileSync(secrets, '');
  await host.join('Bo');
  await host.type('\r');
  rmSync(secrets);
  await host.type(key);
  const { table } = await resume(copyOf(host.home));
  expect([table.code(), roleOf(table.list(), 'Bo')]).toEqual([host.table.code(), 'away']);
});

test('an old lobby never comes before a later game, even with the settings lost', async () => {
  const { home } = await serve({ game: DICE });
  const later = await serve({ game: DICE, players: ['Ana'] }, { home: copyOf(home) });
  await later.type('\rl');
  rmSync(join(later.home, 'settings.json'));
  expect((await resume(copyOf(later.home))).table.code()).toBe(later.table.code());
});
