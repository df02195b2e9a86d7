import { expect, test } from 'vitest';
import { ranking, streakOf } from '../../src/core/challenge.ts';
import { headToHead, statsByPlayer } from '../../src/core/stats.ts';
import { CHINCHON } from '../../src/games/chinchon/game.ts';
import { DICE } from '../../src/games/dice/game.ts';
import { daysBefore } from '../../src/words/format.ts';

const game = (name, score, won, { marks = [], ...more } = {}) => ({
  game: DICE,
  finished: true,
  players: [
    { name, score, place: Number(!won), marks },
    { name: 'cpu:hard', score: 250, place: Number(won), marks: ['undo'] },
  ],
  winners: [won ? name : 'cpu:hard'],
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
  expect(statsByPlayer(newestFirst)).toEqual([
    {
      name: 'Ana',
      game: DICE,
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
  expect(statsByPlayer(matches.map((each) => ({ ...each, game: CHINCHON })))[0]).toMatchObject({
    best: 40,
    streak: 0,
  });
});

test('a variant has its own row, where a sudden win is in no mean or best', () => {
  const rows = statsByPlayer([
    game('Ana', 3, true, { rules: 'generala', sudden: true }),
    game('Ana', 150, false, { rules: 'generala' }),
    game('Ana', 260, true),
    game('Bea', 0, true, { rules: 'generala', sudden: true }),
  ]);
  expect(rows).toMatchObject([
    { rules: 'generala', games: 2, wins: 1, best: 150, mean: 150, recent: [150] },
    { rules: undefined, games: 1, best: 260 },
    { name: 'Bea', wins: 1, best: null, mean: null },
  ]);
});

test('a pad counts in everything but the best score', () => {
  const games = [game('Ana', 400, true, { game: { ...DICE, pad: true } }), game('Ana', 200, false)];
  expect(statsByPlayer(games)).toMatchObject([{ games: 2, wins: 1, best: 200, mean: 300 }]);
  expect(headToHead(games)).toMatchObject([{ names: ['Ana', 'cpu:hard'], wins: [1, 1] }]);
});

test('a game alone on a pad ends no streak', () => {
  const alone = {
    ...game('Ana', 0, false),
    game: { ...DICE, pad: true },
    players: [{ name: 'Ana', score: 9, marks: [] }],
  };
  expect(statsByPlayer([alone, game('Ana', 300, true)])).toMatchObject([{ games: 2, streak: 1 }]);
});

test('head to head, a win is finishing above the other, and people come first', () => {
  const table = (places, more) => ({
    ...game('', 0, true),
    players: Object.entries(places).map(([name, place]) => ({ name, place })),
    ...more,
  });
  const pairs = headToHead([
    table({ 'cpu:easy': 0, Luis: 1, Ana: 2 }),
    table({ ana: 0, Luis: 0 }),
    table({ Ana: 0, Luis: 1 }),
    table({ Ana: 0, Luis: 1 }, { finished: false }),
    table({ Ana: 1, Luis: 0 }, { game: CHINCHON }),
  ]);
  expect(pairs).toEqual([
    { game: DICE, names: ['Ana', 'Luis'], wins: [1, 1], ties: 1 },
    { game: CHINCHON, names: ['Ana', 'Luis'], wins: [0, 1], ties: 0 },
    { game: DICE, names: ['Ana', 'cpu:easy'], wins: [0, 1], ties: 0 },
    { game: DICE, names: ['cpu:easy', 'Luis'], wins: [1, 0], ties: 0 },
  ]);
});

const attempt = (challenge, name, score, finished = true) => ({
  challenge,
  finished,
  players: [{ name, score }],
  winners: score > 200 ? [name] : [],
});

test("a day's ranking shares equal places, and puts the unfinished last", () => {
  const scores = [
    ['Dan', 300, false],
    ['Ana', 180],
    ['Bea', 240],
    ['Cai', 240],
  ];
  const games = [
    ...scores.map((each) => attempt('2027-01-01', ...each)),
    attempt('2026-12-31', 'Eva', 400),
  ];
  expect(
    ranking(games, '2027-01-01').map(({ attempt, place }) => [attempt.players[0].name, place]),
  ).toEqual([
    ['Bea', 1],
    ['Cai', 1],
    ['Ana', 3],
    ['Dan', undefined],
  ]);
});

test.each([
  ['2027-01-01', 3],
  ['2027-01-02', 3],
  ['2027-01-03', 0],
])('on %s the streak is %i', (today, expected) => {
  const days = { '2027-01-01': 210, '2026-12-31': 220, '2026-12-30': 100, '2026-12-28': 250 };
  const games = Object.entries(days).map(([date, score]) => attempt(date, 'ana', score));
  expect(streakOf(games, 'Ana', (back) => daysBefore(today, back))).toEqual(expected);
});

test('mama and Mamá have one record, unless they sat at one game', () => {
  const apart = [game('Mamá', 300, true), game('mama', 100, false)];
  expect(statsByPlayer(apart)).toMatchObject([{ name: 'Mamá', games: 2, wins: 1 }]);
  expect(headToHead(apart)).toMatchObject([{ wins: [1, 1] }]);
  const players = ['mama', 'Mamá'].map((name, seat) => ({
    name,
    score: seat,
    place: 1 - seat,
    marks: [],
  }));
  const together = { ...apart[0], players };
  expect(statsByPlayer([together])).toMatchObject([
    { name: 'mama', games: 1, wins: 0 },
    { name: 'Mamá 2', games: 1, wins: 1 },
  ]);
});
