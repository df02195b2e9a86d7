// A page's lessons, as the host has them.

import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { CHINCHON } from '../../src/games/chinchon/game.ts';
import { DICE } from '../../src/games/dice/game.ts';
import { thinkers } from '../support/app.tsx';
import { serve, until } from './sockets.ts';

const drillOn = (page) => page.of('exercise').at(-1).exercise;

async function listFor(page, game) {
  const before = page.of('lessons').length;
  await page.ask({ type: 'lessons', game });
  await until(() => page.of('lessons').length > before);
  return page.of('lessons').at(-1).lessons;
}

async function answer(page) {
  const { positionId, table } = drillOn(page).game;
  await page.ask({
    type: 'move',
    move: CHINCHON.formatMove(CHINCHON.choose('pupil', table.view)),
    positionId,
  });
}

test('a guest passes a lesson, and the host keeps that under their name', async () => {
  const host = await serve({ game: CHINCHON, seed: 'a' });
  const [ana, bo] = [await host.browse('Ana'), await host.browse('Bo')];
  expect(await listFor(ana)).toMatchObject({ name: 'Ana', game: 'chinchon' });
  await ana.ask({ type: 'lesson', id: 'lonely-card' });
  expect(drillOn(ana)).toMatchObject({ lesson: { isExample: true }, stage: 'answered' });
  for (const _ of range(3)) {
    await ana.ask({ type: 'nextDrill' });
    const { game, verdict } = drillOn(ana);
    // A second tap deals no other, and a drill comes without its answer or its seed.
    await ana.ask({ type: 'nextDrill' });
    expect([drillOn(ana).game, verdict, JSON.stringify(game).includes('seed')]).toEqual([
      game,
      undefined,
      false,
    ]);
    await answer(ana);
  }
  expect(drillOn(ana).lesson.isPassed).toBe(true);
  const passed = async (page) =>
    (await listFor(page)).lessons.filter(({ isPassed }) => isPassed).map(({ id }) => id);
  expect([await passed(ana), await passed(bo)]).toEqual([['lonely-card'], []]);
});

test('a lesson in the middle of a game makes no move there, and an unknown one is ignored', async () => {
  const host = await serve({ game: CHINCHON, seed: 'a' });
  const [ana] = [await host.browse('Ana'), await host.browse('Bo')];
  await host.type('\r');
  await listFor(ana);
  await ana.ask({ type: 'lesson', id: 'no such thing' });
  expect(ana.of('exercise')).toEqual([]);
  await ana.ask({ type: 'lesson', id: 'pile-for-meld' });
  await ana.ask({ type: 'nextDrill' });
  await answer(ana);
  expect([drillOn(ana).says.grade, host.saved().record.moves]).toEqual([
    expect.stringContaining('Right'),
    [],
  ]);
});

test('the lessons that a guest’s game shows them to need come first', async () => {
  const host = await serve({ game: DICE, seed: 'a', options: { rules: 'generala' } });
  const ana = await host.browse('Ana');
  await host.type('\r');
  const live = host.table.live();
  while (!live.view().finished) {
    live.act(0, { type: 'move', move: { type: 'roll' } });
    live.act(0, { type: 'move', move: { type: 'write', box: live.view().view.offers.at(-1).box } });
  }
  const { game, lessons } = await listFor(ana);
  expect([game, lessons[0].isNeeded, lessons[2].isNeeded]).toEqual(['dice generala', true, false]);
});

test('if the coach fails, the page is sent back to the list and told why', async () => {
  const host = await serve({ game: CHINCHON, seed: 'a' }, { think: thinkers.broken });
  const ana = await host.browse('Ana');
  await listFor(ana);
  await ana.ask({ type: 'lesson', id: 'lonely-card' });
  expect([drillOn(ana), ana.of('refused')[0].why]).toEqual([
    undefined,
    expect.stringContaining('stopped working'),
  ]);
});
