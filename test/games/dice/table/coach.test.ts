import { expect, test } from 'vitest';
import { sum } from '../../../../src/core/lists.ts';
import { readAsset } from '../../../../src/worker/assets.ts';
import { nameJobs } from '../../../../src/worker/jobs.ts';
import { GAME_JOBS } from '../../../../src/worker.ts';
import { dice, openApp, thinkers } from '../../../support/app.tsx';
import { assetsWith } from '../../../support/assets.ts';

const think = thinkers.working;
const chances = (app) =>
  app
    .lineWith('╰──┴')
    .match(/\d+(?=%)/g)
    ?.map(Number);

test('every seat has a chance, which moves with each roll and box and marks nothing', async () => {
  const app = await openApp(dice(['Ana', 'Bea', 'Cai']), { think });
  const seen = [chances(app)];
  for (const keys of ['l', '\t\r', 'l']) {
    await app.type(keys);
    seen.push(chances(app));
  }
  expect(seen.map(sum)).toEqual([100, 100, 100, 100]);
  expect(new Set(seen.map(String)).size).toBe(4);
  expect(app.record.marks).toEqual(['seed']);
});

test('C hides the chances, for later games too, and the worker is then left alone', async () => {
  const app = await openApp(dice(['Ana', 'Bea']), { think });
  await app.type('c');
  expect(chances(app)).toBeUndefined();
  const asked = [];
  const later = await openApp(dice(['Ana']), {
    home: app.home,
    think: (job) => asked.push(job) && thinkers.slow(),
  });
  await later.type('l');
  expect([asked, later.frame.includes('Chance of beating')]).toEqual([[], false]);
  await later.type('c');
  expect(asked).toEqual(['dice.outlook']);
});

test('alone, the chance is there from the first roll, and the coach marks the game', async () => {
  const app = await openApp(dice(['Ana'], 'a', { target: 250 }), {
    think,
    settings: { coach: true },
  });
  expect(app.lineWith('Chance of beating')).toMatch(/it +\d\d%/);
  expect(app.record.marks).toEqual(['seed']);
  await app.type('l');
  expect([app.frame.includes('Coach'), app.record.marks]).toEqual([true, ['seed', 'hint']]);
});

test("a hint or a computer's move never queues behind the chances", async () => {
  const asked = [];
  const waiting = () => asked.filter(({ signal }) => !signal.aborted).map(({ job }) => job);
  const app = await openApp(dice(['Ana', 'cpu:hard']), {
    think: (job, _, signal) => asked.push({ job, signal }) && thinkers.slow(),
  });
  await app.type('l');
  expect(waiting()).toEqual(['dice.outlook']);
  await app.type('h');
  expect(waiting()).toEqual(['dice.advice']);
  await app.type('\t\r');
  expect(waiting()).toEqual(['dice.move', 'dice.outlook']);
  await app.type('x');
  expect(waiting()).toEqual(['dice.move']);
});

test('a hint marks a frozen die that should be released', async () => {
  const app = await openApp(dice(['Ana'], 'a', { target: 0 }), { think });
  await app.type('l4h');
  expect(app.lineWith('▼ keep')).toMatch(/▼ keep +release +▼ keep/);
});

test('with no book it says so once, and hints play for points', async () => {
  const jobs = nameJobs(
    GAME_JOBS,
    assetsWith((name) => readAsset(name.endsWith('hackahtzee.br') ? 'nowhere' : name)),
  );
  const app = await openApp(dice(['Ana', 'Bea']), {
    think: async (job, input) => jobs[job](input, () => {}),
  });
  expect([app.notice, chances(app)]).toEqual([
    expect.stringContaining('book is missing'),
    undefined,
  ]);
  await app.type('lhh');
  expect(app.frame).toMatch(/Keep \[2]\[2][\s\S]*Other moves +points[\s\S]*−\d\.\d/);
  expect(app.notice).toBe('');
});

test('the master plays its turn', async () => {
  const app = await openApp(dice(['cpu:master', 'Ana']), { think });
  await app.type('x');
  expect([app.state.turns.length, app.notice]).toEqual([1, '']);
});
