// A page's game of dice, as the host has it: what it is told, and which of its moves count.

import { expect, test, vi } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { DICE } from '../../src/games/dice/game.ts';
import { boxesIn } from '../../src/games/dice/rules/rule-sets.ts';
import { LIMITS } from '../../src/hosting/net/protocol.ts';
import { TIME_TO_DRAW } from '../../src/hosting/page/coach.ts';
import { PAUSE } from '../../src/live/live-game.ts';
import { finishGame } from './screens.ts';
import { serve, until } from './sockets.ts';

const QUIET = { settings: { chances: 'off' } };

/** Ana opens, against Bo. Di watches. */
async function game({ seed = 'a', ana: more = QUIET, ...given } = {}) {
  const host = await serve({ game: DICE, seed }, given);
  const [ana, bo] = [await host.browse('Ana', more), await host.browse('Bo', QUIET)];
  await host.type('\r');
  const di = await host.browse('Di', QUIET);
  return { host, ana, bo, di, moves: () => host.saved().record.moves };
}

test('a move counts only from its own seat, in the view that it was made in, and if it is one', async () => {
  const { ana, bo, di, moves } = await game();
  const first = ana.view().game.positionId;
  for (const other of [bo, di]) await other.play('roll');
  for (const move of ['write ones', 'freeze 1', '', 'constructor']) await ana.play(move);
  expect(moves()).toEqual([]);
  await ana.play('roll');
  await ana.ask({ type: 'move', move: 'roll', positionId: first });
  for (const move of ['freeze 99', 'freeze 11', 'write yatzy', 'ROLL']) await ana.play(move);
  for (const type of ['undo', 'rematch'])
    for (const each of [ana, bo, di]) await each.ask({ type });
  expect(moves()).toEqual(['roll']);
  expect(ana.of('refused')).toHaveLength(11);
});

test('freezes that the host has yet to answer make no move stale', async () => {
  const { ana, moves } = await game();
  await ana.play('roll');
  const { positionId } = ana.view().game;
  for (const move of ['freeze 1', 'freeze 12', 'roll', 'roll'])
    ana.send({ type: 'move', move, positionId });
  await ana.catchUp();
  expect(moves()).toEqual(['roll', 'freeze 12', 'roll']);
});

test('a move that was made in one game is stale in its rematch', async () => {
  const host = await serve({ game: DICE });
  const ana = await host.browse('Ana', QUIET);
  await host.type('\r');
  await ana.catchUp();
  const { positionId } = ana.view().game;
  finishGame(host.table);
  host.table.start();
  await ana.ask({ type: 'move', move: 'roll', positionId });
  expect(host.saved().record.moves).toEqual([]);
});

test('a malformed move or a flood ends that connection, and nothing else', async () => {
  const { host, ana, bo, di, moves } = await game();
  host.stopTheClock();
  di.send({ type: 'move', move: { type: 'roll' }, positionId: di.view().game.positionId });
  for (const _ of range(2 * LIMITS.keysAtOnce))
    bo.send({ type: 'move', move: 'roll', positionId: bo.view().game.positionId });
  await ana.play('roll');
  expect([await di.farewell(), await bo.farewell(), moves()]).toEqual([
    'nonsense',
    'tooFast',
    ['roll'],
  ]);
});

test('a computer waits while a box can be taken back, and only then', async () => {
  const host = await serve({ game: DICE, players: ['cpu:easy'], seed: 'a' });
  const ana = await host.browse('Ana', QUIET);
  await host.type('\r');
  while (host.table.live().view().computersTurn) await host.elapse(PAUSE);
  const made = () => host.saved().record.moves.length;
  for (const move of ['roll', 'write ones']) await ana.play(move);
  const written = made();
  await host.elapse(PAUSE);
  await ana.ask({ type: 'undo' });
  expect(made()).toBe(written - 1);
  await ana.play('write twos');
  await host.elapse(DICE.timeToUndo);
  await ana.ask({ type: 'undo' });
  expect([made(), ana.view().game.may.includes('undo')]).toEqual([written + 1, false]);
  await host.elapse(PAUSE);
  expect(made()).toBe(written + 2);
});

test('a hint goes only to the seat that asks in its own turn, and marks it', async () => {
  const { host, ana, bo } = await game();
  const hint = (page) => page.of('coaching').at(-1).coaching.hint;
  await ana.ask({ type: 'hint' });
  await ana.play('roll');
  await bo.ask({ type: 'hint' });
  const marks = () => [0, 1].map((seat) => host.table.live().view(seat).marks.includes('hint'));
  expect([hint(ana), hint(bo), marks()]).toEqual([undefined, undefined, [false, false]]);
  await ana.ask({ type: 'hint' });
  await until(() => hint(ana));
  expect([hint(ana).choices[0].play, hint(bo), marks()]).toEqual([
    { keep: expect.any(Array) },
    undefined,
    [true, false],
  ]);
});

test('if the coach fails, the page is told, and the game goes on', async () => {
  const { host, ana, moves } = await game({
    think: () => Promise.reject(new Error('stopped')),
    ana: { settings: { coach: true } },
  });
  await ana.play('roll');
  await host.elapse(TIME_TO_DRAW);
  await ana.catchUp();
  expect(ana.of('coaching').at(-1).coaching).toMatchObject({ hint: 'failed', outlook: 'failed' });
  await ana.play('write chance');
  expect(moves()).toHaveLength(2);
});

test('no byte holds the seed, or depends on it but through the dice that have been rolled', async () => {
  // The coach's answers follow from the whole question, so a leak there shows too.
  const think = async (job, input) => ({ job, input });
  async function bytesOf(seed) {
    const { host, ana, bo, di } = await game({
      seed,
      think,
      ana: { settings: { coach: 'tutor' } },
    });
    for (const box of boxesIn('hackahtzee'))
      for (const page of [ana, bo]) {
        await page.play('roll');
        await page.ask({ type: 'hint' });
        await host.elapse(TIME_TO_DRAW);
        await page.play(`write ${box}`);
      }
    await di.catchUp();
    expect(di.view().game.table.finished).toBe(true);
    return [ana, bo, di].map(({ messages }) => JSON.stringify(messages));
  }
  const truth = await bytesOf('first secret');
  expect(truth[0]).toMatch(/dice\.advice.*dice\.outlook.*dice\.verdict/);
  expect(truth.join()).not.toContain('secret');
  expect(await bytesOf('second secret')).not.toEqual(truth);
  // The second game now has the first one's dice, under its own seed.
  const { play } = DICE;
  vi.spyOn(DICE, 'play').mockImplementation((board, move) => {
    const next = play({ ...board, seed: 'first secret' }, move);
    return typeof next === 'string' ? next : { ...next, seed: board.seed };
  });
  expect(await bytesOf('second secret')).toEqual(truth);
});

test('nobody else can hurry a computer while a box can be taken back, and a late tap still hurries it', async () => {
  const host = await serve({ game: DICE, players: ['cpu:easy'], seed: 'a' });
  const [ana, bo] = [await host.browse('Ana', QUIET), await host.browse('Bo', QUIET)];
  await host.type('\r');
  await ana.ask({ type: 'hurry', positionId: 'long ago' });
  await until(() => !host.table.live().view().computersTurn);
  for (const page of [ana, bo]) for (const move of ['roll', 'write ones']) await page.play(move);
  await ana.ask({ type: 'hurry' });
  await bo.catchUp();
  expect([ana.view().game.may, bo.view().game.may]).toEqual([[], ['undo', 'hurry']]);
});

test('a move that was made in one game is stale in another that is taken up again', async () => {
  const { host, ana, moves } = await game();
  host.table.choose({ game: DICE, options: { rules: 'yatzy' } });
  host.table.start();
  await ana.catchUp();
  const { positionId } = ana.view().game;
  host.table.takeUp(host.table.setAside()[0].file);
  await ana.ask({ type: 'move', move: 'roll', positionId });
  expect(moves()).toEqual([]);
});
