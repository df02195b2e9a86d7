import { expect, test } from 'vitest';
import { DOWN, dice, ESC, LEFT, openApp, RIGHT, thinkers } from '../support/app.tsx';
import { rounds } from '../support/fixtures.ts';

test('a key held down takes one step, however long it is held', async () => {
  const app = await openApp(dice(['Ana']));
  await app.type('l');
  await app.type('l', 660);
  await app.type('l'.repeat(20), 50);
  expect([app.record.moves, app.notice]).toEqual([
    ['roll'],
    expect.stringContaining('counted once'),
  ]);
  await app.type('l', 701);
  expect(app.record.moves).toHaveLength(2);
});

test('keys that come in one read all count', async () => {
  const app = await openApp(dice(['Ana']));
  await app.burst([...'lll']);
  expect(app.record.moves).toHaveLength(3);
});

test("a slip typed ahead of a computer's turn is still a slip", async () => {
  const app = await openApp(dice(['cpu:easy', 'Ana']));
  await app.type('ll', 100);
  expect([app.state.turns.length, app.state.rollsLeft]).toEqual([1, 2]);
});

test('a held key that starts a rematch does not roll in it too', async () => {
  const app = await openApp(dice(['Ana', 'cpu:easy']));
  await app.type(`${rounds(1, 13)}x `);
  await app.type('   ', 660);
  expect([app.record.players[1], app.state.turns.length, app.state.dice]).toEqual(['Ana', 1, []]);
});

test('a held Enter that opens a game writes no box in it', async () => {
  const app = await openApp(dice(['Ana']));
  await app.type(`lll${ESC}\r`);
  await app.type('\r', 660);
  expect([app.screen.name, app.state.turns]).toEqual(['dice', []]);
});

test('the wheel moves the cursor on the card and in the menu', async () => {
  const app = await openApp(dice(['Ana']));
  await app.type('lll1');
  await app.pressAll(['WheelDown', 'WheelDown', 'WheelUp']);
  expect(app.screen.box).toBe('twos');
  await app.pressAll(['Escape', 'WheelDown']);
  expect(app.frame).toContain('▸ Hackahtzee');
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
  await app.type('l');
  for (const arrow of [LEFT, RIGHT]) {
    await app.type(ESC);
    await app.choose('settings', `${DOWN}${arrow}${ESC}`);
    await app.choose('continue');
  }
  expect([app.store.getState().settings.coach, app.record.marks]).toEqual([
    false,
    ['seed', 'hint'],
  ]);
});
