// A page's lobby, as the host has it: what each guest is told, and what they may change.

import { expect, test } from 'vitest';
import { DICE } from '../../src/games/dice/game.ts';
import { LIMITS } from '../../src/hosting/net/protocol.ts';
import { finishGame } from './screens.ts';
import { serve } from './sockets.ts';

/** Ana leads, and Bo doesn't. */
async function lobby(players = []) {
  const host = await serve({ game: DICE, players });
  const [ana, bo] = [await host.browse('Ana'), await host.browse('Bo')];
  host.table.setList({ ...host.table.list(), leader: 'Ana' });
  await Promise.all([ana.catchUp(), bo.catchUp()]);
  return {
    host,
    ana,
    bo,
    state: () =>
      JSON.stringify([host.table.list(), host.table.stage(), host.table.choice().options]),
  };
}

const naming = (purpose, typed, from) => ({ type: 'name', purpose, typed, from, isDone: true });

test('a name is cleaned as a typed one is, and a long one is told of as it is typed', async () => {
  const host = await serve({ game: DICE });
  const guest = await host.browse(undefined);
  await guest.ask({ ...naming('join', 'Begoña de la Fu'), isDone: false });
  expect(guest.of('name').at(-1).problem).toEqual({ name: 'Begoña de la F', why: 'long' });
  await guest.ask(naming('join', ' \x1b\x07Begoña de la Fuente '));
  await guest.ask(naming('join', 'Twice'));
  expect(host.table.list().players).toEqual(['Begoña de la F']);
});

const LEADERS_ONLY = [
  { type: 'start' },
  { type: 'addComputer' },
  { type: 'choose', game: 'chinchon', options: {} },
  { type: 'person', name: 'cpu:easy', action: 'hard' },
  { type: 'person', name: 'cpu:easy', action: 'remove' },
];

test.each(LEADERS_ONLY)('only a leader can send %o', async (message) => {
  const { host, ana, bo, state } = await lobby(['cpu:easy']);
  const nameless = await host.browse(undefined);
  const before = state();
  for (const other of [bo, nameless]) await other.ask(message);
  expect(state()).toBe(before);
  await ana.ask(message);
  expect(state()).not.toBe(before);
});

test('not even a leader can do what is the host’s, another guest’s, or nonsense', async () => {
  const { ana, state } = await lobby(['Pa']);
  const before = state();
  const actions = ['remove', 'unseat', 'giveLead', 'onlyWatch', 'free', 'hard', 'constructor'];
  for (const name of ['Bo', 'Pa', 'Nobody', 'cpu:hard'])
    for (const action of actions) await ana.ask({ type: 'person', name, action });
  await ana.ask(naming('rename', 'Fool', 'Bo'));
  await ana.ask({ type: 'choose', game: 'dice', options: { rules: 'none' } });
  await ana.ask({ type: 'choose', game: 'poker', options: {} });
  await ana.ask({ type: 'takeUp', id: '../settings.json' });
  expect([state(), ana.of('farewell')]).toEqual([before, []]);
});

test('a second Start deals nothing, and no more than four share a phone', async () => {
  const { host, ana } = await lobby();
  for (const name of ['Cy', 'Di', 'Ed', 'Flo']) await ana.ask(naming('share', name));
  expect(ana.view().lobby.here.filter(({ isOwn }) => isOwn)).toHaveLength(LIMITS.sharing);
  await ana.ask({ type: 'start' });
  await ana.ask({ type: 'start' });
  expect(host.table.list().games).toHaveLength(1);
});

test('a leader answers the request that they were shown, and is told no key', async () => {
  const { host, ana, bo } = await lobby();
  await ana.ask({ type: 'start' });
  bo.send({ type: 'leave' });
  await bo.closed;
  const first = await host.browse('Bo');
  await ana.catchUp();
  const { request } = ana.view().lobby;
  first.send({ type: 'leave' });
  await first.closed;
  const second = await host.browse('Bo');
  await ana.ask({ type: 'answer', ...request, agrees: true });
  expect(host.roles('Bo')).toEqual(['away']);
  await ana.ask({ type: 'answer', ...ana.view().lobby.request, agrees: true });
  await second.catchUp();
  expect(second.view().game.table.seats).toEqual([1]);
  expect(JSON.stringify(ana.messages)).not.toMatch(/[\da-f]{32}/);
});

test('only a leader is told the code, and nobody where the host keeps its files', async () => {
  const { host, ana, bo } = await lobby();
  await ana.ask({ type: 'start' });
  await ana.ask({ type: 'choose', game: 'pad dice', options: {} });
  await bo.catchUp();
  const [toAna, toBo] = [ana, bo].map(({ messages }) => JSON.stringify(messages));
  expect(ana.of('menus').at(-1).menus.setAside).toHaveLength(1);
  expect([toAna, toBo].map((sent) => sent.includes(host.table.code()))).toEqual([true, false]);
  expect(toAna).not.toContain(host.home);
});

test('everyone keeps their colour from a game to its lobby', async () => {
  const { host, ana } = await lobby();
  await ana.ask({ type: 'start' });
  finishGame(host.table);
  await ana.catchUp();
  expect(ana.view().lobby.here).toMatchObject([
    { name: 'Bo', badge: 1 },
    { name: 'Ana', badge: 0 },
  ]);
});

test('someone who has asked for a seat waits, and gets in under no other name meanwhile', async () => {
  const { host, ana, bo } = await lobby();
  await ana.ask({ type: 'start' });
  bo.send({ type: 'leave' });
  await bo.closed;
  const visitor = await host.browse('Bo');
  await visitor.ask(naming('join', 'Eve'));
  expect([visitor.view(), visitor.of('entrance').at(-1).entrance.asked]).toEqual([undefined, 'Bo']);
});
