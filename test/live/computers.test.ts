import { act } from 'react';
import { expect, test } from 'vitest';
import { launch } from '../../src/store/store.ts';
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
  await act(async () => launch(app.store, dice(['cpu:easy', 'Bo'])));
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
