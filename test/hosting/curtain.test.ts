// A seat that comes to the host's keyboard from a guest stays behind the curtain until it is lifted.

import { copyFileSync, mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { newHome } from '../../scripts/pty.ts';
import { shownIn } from '../games/chinchon/table/support.ts';
import { chinchon, ESC, openApp, thinkers } from '../support/app.tsx';
import { savePath } from '../support/fixtures.ts';
import { hostTable, playHosted, playToTheCut } from './screens.ts';

const everShown = (app) => app.record.players.flatMap((_, seat) => shownIn(app, app.frames, seat));

async function expectCurtainOn(app, name) {
  expect([everShown(app), app.frame]).toEqual([
    [],
    expect.stringContaining(`Pass the keyboard to ${name}`),
  ]);
  await app.type('\r');
  expect(shownIn(app, [app.frame], app.record.players.indexOf(name))).toHaveLength(7);
}

const reopen = (file, home) => openApp({ at: 'save', file }, { home });

test.each([
  ['renamed', 'fnZoe\r', 'Zoe'],
  ['played at the keyboard', 'fk', 'Ana'],
  ['handed to a computer, and taken from it', 'fn\x15\x1b[C\rnZoe\r', 'Zoe'],
])("a guest's seat that is freed and %s has a curtain", async (_, keys, name) => {
  const { host, guests } = await playHosted(['Ana', 'Bo']);
  await guests[0].drop();
  await host.type(`${ESC}${keys}\r`);
  await expectCurtainOn(host, name);
});

test('once lifted it stays so, until the seat has been a guest’s again', async () => {
  const { host, join, guests } = await playHosted(['Ana', 'Bo']);
  await guests[0].drop();
  await host.type(`${ESC}fk\r\rm\r`);
  expect(shownIn(host, [host.frame], 0)).toHaveLength(7);
  await host.type(`${ESC}f`);
  const ana = await join('Ana');
  await host.type('a');
  await guests[1].type('m\r');
  await ana.drop();
  await host.type('fk\r');
  expect([shownIn(host, [host.frame], 0), host.frame]).toEqual([
    [],
    expect.stringContaining('Pass the keyboard to Ana'),
  ]);
});

test("the host's own lone seat has none", async () => {
  const { host } = await playHosted(['Bo'], { players: ['Ana'] });
  expect(shownIn(host, [host.frame], 0)).toHaveLength(7);
});

test('on one keyboard, the last person in a hosted match has a curtain', async () => {
  const { host, saved } = await playHosted(['Ana', 'Bo']);
  const app = await reopen(saved().file, host.home);
  await app.type('n\x1b[B\x15\x1b[C\r');
  expect(app.record.players).toEqual(['Ana', 'cpu:easy']);
  await expectCurtainOn(app, 'Ana');
});

test('so has a guest who played a computer, in the rematch too, and not in their turn', async () => {
  const { host, saved, guests } = await playHosted(['Ana', 'Bo'], { options: { limit: 10 } });
  await playToTheCut(...guests);
  await host.type(' ');
  await host.type(`${ESC}\x1b[Bs\t\x1b[C\r\r`);
  await guests[1].type('m\r');
  const app = await reopen(saved().file, host.home);
  expect([app.record.players, app.live.view().toMove, everShown(app)]).toEqual([
    ['Bo', 'cpu:easy'],
    1,
    [],
  ]);
});

test('with the secrets lost, a seat that nobody asks for has a curtain', async () => {
  const first = await playHosted(['Ana', 'Bo']);
  const { host, join } = await hostTable({
    home: first.host.home,
    file: basename(first.saved().file),
  });
  await join('Bo');
  await host.type('a\r');
  await expectCurtainOn(host, 'Ana');
});

test('a match that was hosted before saves named the guests’ seats has it too', async () => {
  const home = newHome();
  const file = join(home, 'games', 'hosted.json');
  mkdirSync(join(home, 'games'));
  copyFileSync(savePath('chinchon-hosted', 2), file);
  const app = await reopen(file, home);
  await app.type('n\x1b[B\x15\x1b[C\r');
  expect([everShown(app), app.frame]).toEqual([[], expect.stringContaining('Pass the keyboard')]);
});

test('a match that was never hosted opens on its one hand', async () => {
  const { live, home } = await openApp({ ...chinchon(['Ana']), seed: undefined });
  expect(everShown(await reopen(live.save().file, home))).toHaveLength(7);
});

test("the host's review of a hand never reaches into the next", async () => {
  const { host, guests } = await playHosted(['Ana', 'Bo'], { think: thinkers.working });
  await playToTheCut(...guests);
  await host.type(' a\to');
  const before = host.frame;
  for (const guest of guests) await guest.type('\r');
  await guests[0].type('m\r');
  expect([host.state.turns.length, host.frame]).toEqual([1, before]);
  await host.type('\x1b[D');
  expect(host.frame).toMatch(/Hand 1\n/);
});
