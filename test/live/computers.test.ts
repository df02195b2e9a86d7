import { expect, test } from 'vitest';
import { launch } from '../../src/store/store.ts';
import { dealt } from '../games/chinchon/support.ts';
import { openAt } from '../games/chinchon/table/support.ts';
import { chinchon, dice, ESC, openApp, RIGHT } from '../support/app.tsx';
import { rounds } from '../support/fixtures.ts';

test('computers go on playing while the help is open', async () => {
  const app = await openApp(chinchon(['cpu:normal', 'Ana']));
  await app.type('?');
  await app.tick();
  await app.tick();
  expect([app.screen.name, app.record.moves.length]).toEqual(['help', 2]);
  await app.type(ESC);
  expect(app.frame).toContain("Ana's turn");
});

test('they stop when the last screen leaves, and go on when it comes back', async () => {
  const app = await openApp(dice(['cpu:normal', 'Ana']));
  await app.type(ESC);
  await app.tick();
  expect([app.screen.name, app.record.moves]).toEqual(['menu', []]);
  await app.type('\r');
  await app.tick();
  expect(app.record.moves).toEqual(['roll']);
});

test('a seat that is handed to a computer in its turn is played at once', async () => {
  const app = await openApp(dice(['Ana', 'Bo']));
  await app.type(`n\x15${RIGHT}\r`);
  await app.tick();
  expect(app.record).toMatchObject({ players: ['cpu:easy', 'Bo'], moves: ['roll'] });
});

test('a game that a computer ends under the names keeps its names', async () => {
  const app = await openApp(dice(['Ana', 'cpu:easy']));
  for (let box = 1; box <= 12; box++) await app.type(`${rounds(box, box)}x`);
  await app.type(`${rounds(13, 13)}n`);
  for (let move = 0; move < 6; move++) await app.tick();
  expect([app.screen.name, app.live.view().finished]).toEqual(['names', true]);
  await app.type('\x15Bo\r');
  expect([app.record.players[0], app.notice]).toEqual([
    'Ana',
    'The game ended meanwhile, so the players stay as they were.',
  ]);
});

test('going straight from one table to another stops one computer and starts the other', async () => {
  const app = await openApp(dice(['cpu:normal', 'Ana']));
  const first = app.live;
  await app.settle(() => launch(app.store, dice(['cpu:easy', 'Bo'])));
  await app.tick();
  expect([first.save().record.moves, app.record.moves]).toEqual([[], ['roll']]);
});

test('a screen reader hears each dice turn once, even those played under the help', async () => {
  const heard = async (before, after) => {
    const app = await openApp(dice(['Ana', 'cpu:normal', 'cpu:easy']), {
      settings: { screenReader: true },
    });
    await app.type(rounds(1, 1) + before);
    for (let move = 0; move < 12; move++) await app.tick();
    await app.type(after);
    return app.said.filter((line) => line.includes('Total: '));
  };
  const inView = await heard('', '');
  expect(inView.map((line) => line.split(':')[0])).toEqual(['Ana', 'CPU normal', 'CPU easy']);
  expect(await heard('?', ESC)).toEqual(inView);
});

/** Ana holds high cards, and goes out when the first computer cuts. */
async function anaGoesOut() {
  const hands = ['7c 8h Jd 2s 4d 9h Qs', '4h 5h 6h Ks Kh Kd Kc', 'As 2d 3h 5c 6s 7d 8c'];
  const app = await openAt(['Ana', 'cpu:normal', 'cpu:easy'], dealt(hands, { totals: [95, 0, 0] }));
  await app.type('m\rx');
  return app;
}

test('once every person is out, Enter shows the hands, and then plays the match to its end', async () => {
  const app = await anaGoesOut();
  await app.type('\r');
  expect(app.frame).toMatch(/Ana is over 100[\s\S]*Enter play to the end +Space next hand/);
  await app.type('\r', 100);
  expect(app.state.sheet).toHaveLength(1);
  await app.type('\r');
  expect([app.live.view().finished, app.frame]).toEqual([true, expect.stringContaining('wins!')]);
  expect(app.store.getState().world.saves.peek(app.live.save().file).finished).toBe(true);
});

test('Space deals one hand to watch, and nobody who is still in can be played out', async () => {
  const app = await anaGoesOut();
  await app.type('\r ');
  expect([app.record.moves.at(-1), app.live.view().finished]).toEqual(['deal', false]);
  const { live } = await openApp(chinchon(['Ana', 'cpu:easy']));
  expect(live.act(0, { type: 'playOut' })).toBe('stillIn');
});
