import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { newHome } from '../../scripts/pty.ts';
import { DICE } from '../../src/games/dice/game.ts';
import { GAMES } from '../../src/games.ts';
import { tokenFor } from '../../src/hosting/secrets.ts';
import { roleOf } from '../../src/hosting/table/guest-list.ts';
import { createSaves } from '../../src/storage/saves.ts';
import { homeWith, rounds } from '../support/fixtures.ts';
import { finishGame } from './screens.ts';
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

test('the tally, the leader, a shared screen and a game that is set aside outlast a stop', async () => {
  const host = await serve({ game: DICE });
  const ana = await host.join('Ana');
  await ana.type('\tBo\r');
  await host.type('l\r');
  finishGame(host.table);
  await ana.type('rl');
  await host.type('Escape');
  await host.type('gc\r\r');
  const again = await resume(copyOf(host.home));
  const back = await again.join('Ana', { secret: ana.secret });
  expect(await back.screen()).toMatch(
    /CHINCHÓN[\s\S]*1 game played[\s\S]*of 1[\s\S]*You are Ana and Bo. You lead./,
  );
  await back.type('gt\r');
  expect(again.saved().record).toMatchObject({ game: 'dice', moves: ['roll'] });
});

test('a table that is closed between games can be resumed that evening, but not a week later', async () => {
  const host = await serve({ game: DICE, players: ['Ana'] });
  await host.type('\r');
  finishGame(host.table);
  await host.type('q');
  const again = await resume(copyOf(host.home));
  await again.type('Escape');
  expect([again.table.code(), await again.screen()]).toEqual([
    host.table.code(),
    expect.stringContaining('Tonight: 1 game played'),
  ]);
  const later = serve(
    { resume: () => expect.unreachable('nothing to resume') },
    { home: copyOf(host.home), daysLater: 7 },
  );
  await expect(later).rejects.toThrow('nothing to resume');
});

test('with no game named, a new table offers the one played last, by its rules', async () => {
  const { home, type, table } = await serve({
    game: DICE,
    players: ['Ana'],
    options: { rules: 'yatzy' },
  });
  await type('\r');
  const next = await serve({ players: ['Bo', 'cpu:easy'] }, { home: copyOf(home) });
  expect([next.table.code() === table.code(), next.table.stage(), await next.screen()]).toEqual([
    false,
    'new',
    expect.stringMatching(/YATZY[\s\S]*Bo[\s\S]*CPU easy/),
  ]);
});

test('a table that 5b70c6d stored comes back with its code, its seats and its watcher, and again after that', async () => {
  const fixture = (name) =>
    fileURLToPath(new URL(`../fixtures/tables/5b70c6d/${name}`, import.meta.url));
  const tokenOf = (name) =>
    tokenFor(
      readFileSync(fixture(`${name}.key`), 'utf8').trim(),
      new URL('http://127.0.0.1:36223/FR9-4LR-9KM'),
    );
  const first = await resume(copyOf(fixture('host')));
  const host = await resume(copyOf(first.home));
  const bo = await host.join('Bo', { token: tokenOf('bo') });
  await host.join('Di', { token: tokenOf('di') });
  await host.join('Cy', { token: tokenOf('di') });
  expect([host.table.code(), host.roles('Ana', 'Bo', 'Cy', 'Di'), await bo.screen()]).toEqual([
    'FR9-4LR-9KM',
    ['host', 'guest', 'away', 'watching'],
    expect.stringMatching(/Your turn, Bo[\s\S]*Loose points 57/),
  ]);
});

test('stopped between storing a new name and saving the game, a table keeps the seat for its guest', async () => {
  let stopped;
  const aroundSaving = (write) => {
    stopped = copyOf(host.home);
    return write();
  };
  const host = await serve({ game: DICE, players: ['Ana'] }, { aroundSaving });
  const bo = await host.join('Bo');
  await host.type('\r');
  await bo.type('neBob\r');
  const again = await resume(stopped);
  expect([again.saved().record.players, again.roles('Bob')]).toEqual([['Ana', 'Bob'], ['away']]);
});

test('a game that is taken up again is the one that is resumed', async () => {
  const host = await serve({ game: DICE, players: ['Ana'] });
  await host.type('\rngy\r\r\rngt\r');
  expect((await resume(copyOf(host.home))).saved().record.options.rules).toBe('hackahtzee');
});
