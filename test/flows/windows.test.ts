// Two windows of the built program, with one data folder.

import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { homeWith, stillHome } from '../support/fixtures.ts';
import { finish, host, run, start } from '../support/program.ts';

const ELSEWHERE = 'That game is open in another window.';
const REFUSED = [1, expect.stringContaining(ELSEWHERE)];
const RESUME = 'host resume --listen 127.0.0.1:0';

test('resume opens the game that was played last, whichever was started last', async () => {
  const home = stillHome();
  const first = await start('dice --players Ana', 'Round 1', { home });
  const second = await start('dice --players Bea', 'Round 1', { home });
  await second.type('l', '2 rolls left');
  await first.type('l', '2 rolls left');
  await Promise.all([first.close(), second.close()]);
  expect((await start('resume', 'Round 1', { home })).screen).toContain("Ana's turn");
});

test('host resume opens the table that was played at last', async () => {
  const first = await host('dice --players Ana');
  const { home } = first;
  await first.type('\r', 'Round 1');
  const second = await host('dice --players Bea', { home });
  await second.type('\r', 'Round 1');
  await first.type('l', '2 rolls left');
  await start(`join ${second.address} --name Cy`, 'You are watching');
  await Promise.all([first.close(), second.close()]);
  const again = await start(RESUME, 'Your turn, Ana', { home });
  await again.type('n', first.address);
});

test('a game that is open is neither opened nor deleted elsewhere, until its window leaves it', async () => {
  const home = homeWith('dice-unfinished');
  const first = await start('resume', 'Round 5', { home });
  expect(await finish('resume', { home })).toEqual(REFUSED);
  const second = await start('', 'Continue', { home });
  await second.type('1', /CONTINUE[\s\S]*another window/);
  await second.type('d', 'Delete this game');
  await second.type('\r', ELSEWHERE);
  await second.type('\x1b', 'D delete');
  await first.type('l', '1 roll left');
  await first.type('\x1b', 'How to play');
  await second.type('\r', '1 roll left');
  expect(run('stats --json', { home }).json.games).toHaveLength(1);
  second.process.write('q');
  await second.exited;
  expect(readdirSync(join(home, 'locks'))).toEqual([]);
});

test('a table that is open is not hosted twice, in its lobby or in its game', async () => {
  const table = await host('dice --players Ana');
  const { home } = table;
  expect(await finish(RESUME, { home })).toEqual(REFUSED);
  await table.type('\r', 'Round 1');
  expect(await finish(RESUME, { home })).toEqual(REFUSED);
  expect(await finish('resume', { home })).toEqual(REFUSED);
});

test('a claim from before the machine started holds nothing, whoever has its process id now', async () => {
  const home = homeWith('dice-unfinished');
  await (await start('resume', 'Round 5', { home })).close();
  const claim = join(home, 'locks', `dice-unfinished.json.open.${process.pid}`);
  writeFileSync(claim, '');
  expect(await finish('resume', { home })).toEqual(REFUSED);
  utimesSync(claim, 0, 0);
  await start('resume', 'Round 5', { home });
});

test('a game whose file is edited while it is open goes on as a copy', async () => {
  const home = homeWith('dice-unfinished');
  const file = join(home, 'games', 'dice-unfinished.json');
  const pty = await start('resume', 'Round 5', { home });
  writeFileSync(file, readFileSync(file, 'utf8').replace(/\]\s*\}\s*$/, ', "roll"]}'));
  await pty.type('3', 'Yours goes on as a copy');
  const lastMoves = readdirSync(join(home, 'games')).map((name) =>
    JSON.parse(readFileSync(join(home, 'games', name), 'utf8')).moves.at(-1),
  );
  expect(lastMoves.sort()).toEqual(['freeze 123', 'roll']);
});
