import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { DOWN, dice, ESC, LEFT, openApp, RIGHT, UP } from '../support/app.tsx';
import { rounds } from '../support/fixtures.ts';

test('Enter all the way through starts a classic game, with its odds shown on the way', async () => {
  const app = await openApp({ at: 'menu' });
  await app.type('\r');
  expect(app.lineWith('Odds')).toMatch(/97% +73% +30% +1 in 400/);
  await app.type('\r\r\r');
  expect(app.frame).toContain("Player 1's turn");
  expect(app.frame).toMatch(/Target (5\d\d|600)/);
});

test('while a name is typed, letters are text', async () => {
  const app = await openApp({ at: 'dice' });
  await app.type('Quique h?i 1\r\r\r');
  expect([app.screen.record.players, app.said]).toEqual([['Quique h?i 1'], []]);
});

test('a name is limited as it is typed, and erased a whole character at a time', async () => {
  const app = await openApp({ at: 'dice' });
  await app.type('Ana👨‍👩‍👧\x7fe\u0301🎲\x7f');
  expect(app.screen.seats[0].typed).toBe('Anaé');
  await app.type(`${LEFT}${RIGHT}x田中田中田中`);
  expect([app.screen.seats[0].typed, app.notice]).toEqual([
    'Anaéx田中田中',
    'That is as long as a name can be.',
  ]);
  await app.type('\x7fz');
  expect(app.screen.seats[0].typed).toBe('Anaéx田中田z');
});

test('Tab seats up to six, people or computers, and Backspace removes one', async () => {
  const app = await openApp({ at: 'dice' });
  await app.type(`Ana\tAna\t${LEFT}\t\t\t\t`);
  expect(app.notice).toContain('6 seats');
  await app.type('\x7f\x7f\x7f');
  expect(app.frame).not.toContain('Target');
  await app.type(`${DOWN}${RIGHT}\r`);
  expect(app.screen.record).toMatchObject({
    players: ['Ana', 'Ana 2', 'cpu:hard', 'Player 4', 'Player 5'],
    options: { rules: 'official' },
  });
});

test('wide names line up with the rest', async () => {
  const app = await openApp(dice(['田中さん', '🎲 Zoë', 'Ana']));
  await app.type(rounds(1, 1, 3));
  expect(
    new Set(
      app.frame
        .split('\n')
        .slice(1, 22)
        .map((line) => stringWidth(line)),
    ),
  ).toEqual(new Set([80]));
});

test('names, rules, target, house rules and language are remembered', async () => {
  const first = await openApp({ at: 'menu' });
  await first.type(`2Ana\r${RIGHT}\r${RIGHT}\r${ESC}3\r${RIGHT}\r${RIGHT}\r${RIGHT}\ri`);
  const next = await openApp({ at: 'menu' }, { home: first.home });
  expect(next.frame).toContain('Continuar');
  await next.type('2\r\r\r');
  expect(next.screen.record).toMatchObject({
    players: ['Ana'],
    options: { rules: 'official', target: 'easy' },
  });
  await next.type(`${ESC}3${UP}\r`);
  expect(next.screen.record).toMatchObject({
    players: ['Ana', 'cpu:hard'],
    options: { limit: 150, cutMax: 5 },
  });
});

test('the mouse works the menu, the set-up and the footer', async () => {
  const app = await openApp({ at: 'menu' });
  for (const text of ['Settings', 'Español', 'volver', 'Chinchón', '200', 'CPU ▸', 'Empezar'])
    await app.click(text);
  expect(app.screen.record).toMatchObject({
    players: ['Jugador 1', 'cpu:hard'],
    options: { limit: 200 },
  });
});
