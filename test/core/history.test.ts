import { expect, test } from 'vitest';
import { standingsOf } from '../../src/core/history.ts';

const game = (name, score, won, more = {}) => ({
  game: 'dice',
  finished: true,
  players: [
    { name, score },
    { name: 'cpu:hard', score: 250 },
  ],
  winners: [won ? name : 'cpu:hard'],
  marks: [],
  ...more,
});

test('records count finished games, and keep marked ones out of the best', () => {
  const newestFirst = [
    game('Ana', 999, false, { finished: false }),
    game('Ana', 400, true, { marks: ['hint'] }),
    game('ana', 300, true),
    game('Ana', 100, false),
    game('Ana', 260, true),
  ];
  expect(standingsOf(newestFirst)).toEqual([
    {
      name: 'Ana',
      game: 'dice',
      games: 4,
      wins: 3,
      streak: 2,
      best: 300,
      mean: 265,
      recent: [260, 100, 300, 400],
    },
  ]);
});

test('the best Chinchón match is the lowest total that won', () => {
  const matches = [game('Ana', 5, false), game('Ana', 40, true), game('Ana', 70, true)];
  expect(standingsOf(matches.map((each) => ({ ...each, game: 'chinchon' })))[0]).toMatchObject({
    best: 40,
    streak: 0,
  });
});
