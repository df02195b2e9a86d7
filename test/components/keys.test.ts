import { expect, test } from 'vitest';
import { DOWN, dice, ESC, LEFT, openApp, RIGHT, thinkers } from '../support/app.tsx';

test('a key held down takes one step, however long it is held', async () => {
  const app = await openApp(dice(['Ana']));
  await app.type('l'.repeat(20), 50);
  expect([app.record.moves, app.notice]).toEqual([
    ['roll'],
    expect.stringContaining('counted once'),
  ]);
  await app.type('l', 400);
  expect(app.record.moves).toHaveLength(2);
});

test('keys that come in one read all count', async () => {
  const app = await openApp(dice(['Ana']), { arrival: () => ({ at: 0, burst: true }) });
  await app.type('lll');
  expect(app.record.moves).toHaveLength(3);
});

test("a slip typed ahead of a computer's turn is still a slip", async () => {
  const app = await openApp(dice(['cpu:easy', 'Ana']));
  await app.type('ll', 100);
  expect([app.state.turns.length, app.state.rollsLeft]).toEqual([1, 2]);
});

test.each([
  ['q', 'dice', ['(quit)']],
  [ESC, 'menu', []],
])('%j does not wait for a computer that is thinking', async (key, screen, said) => {
  const app = await openApp(dice(['cpu:hard', 'Ana']), { think: thinkers.slow });
  await app.type(`xl${key}`);
  expect([app.screen.name, app.said, app.store.getState().typedAhead]).toEqual([screen, said, []]);
});

test('full-width keys work, and a key of another alphabet points to the arrows', async () => {
  const app = await openApp(dice(['Ana']));
  await app.type('Ｌ１д');
  expect([app.record.moves, app.notice]).toEqual([
    ['roll', 'freeze 1'],
    expect.stringContaining('Arrows'),
  ]);
});

test('a hint that was on screen marks the game, though the coach is then switched off', async () => {
  const app = await openApp(dice(['Ana']), { think: thinkers.slow });
  const toCoach = `${ESC}6${DOWN}`;
  await app.type(`l${toCoach}${LEFT}${ESC}1${toCoach}${RIGHT}${ESC}1`);
  expect([app.store.getState().settings.coach, app.record.marks]).toEqual([
    false,
    ['seed', 'hint'],
  ]);
});
