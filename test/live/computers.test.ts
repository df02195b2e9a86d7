import { expect, test } from 'vitest';
import { chinchon, dice, ESC, openApp, RIGHT } from '../support/app.tsx';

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
