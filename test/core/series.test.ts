import { expect, test } from 'vitest';
import {
  placesInSeries,
  seriesAfter,
  seriesStandings,
  withFreeBadges,
} from '../../src/core/series.ts';
import { CHINCHON } from '../../src/games/chinchon/game.ts';
import { DICE } from '../../src/games/dice/game.ts';

const badgesIn = (series, players) =>
  withFreeBadges(placesInSeries(series, players), players.length);

const after = (series, players, scores, winner) =>
  seriesAfter(series, players, { scores, winners: [winner] });

const FIRST = after(undefined, ['Ana', 'Bo', 'Cy'], [10, 20, 30], 2);
const SECOND = after(FIRST, ['Dan', 'ANA', 'Bo'], [5, 4, 1], 0);

test('a series goes by name, and keeps those who have left', () => {
  expect(SECOND).toEqual({
    games: 2,
    names: ['Ana', 'Bo', 'Cy', 'Dan'],
    wins: [0, 0, 1, 1],
    points: [14, 21, 30, 5],
  });
});

test.each([
  [DICE, ['Cy', 'Dan', 'Bo', 'Ana']],
  [CHINCHON, ['Dan', 'Cy', 'Ana', 'Bo']],
])('its table goes by wins, and then by the better points (%#)', (game, names) => {
  const { rows } = seriesStandings(game, SECOND, ['Ana', 'Bo']);
  expect(rows.map(({ name }) => name)).toEqual(names);
});

test('players keep their badges wherever they sit, and no two in a game share one', () => {
  expect(badgesIn(SECOND, ['Dan', 'Eva', 'Ana'])).toEqual([3, 4, 0]);
  const crowded = after(SECOND, [...'efghij'], [1, 2, 3, 4, 5, 6], 5);
  expect(badgesIn(crowded, ['i', 'Ana', 'j'])).toEqual([1, 0, 2]);
});

test('a released series, which has no names, goes by the seats and keeps their badges', () => {
  const series = { games: 2, wins: [1, 0, 1], points: [301, 280, 312] };
  const players = ['Ana', 'Bo', 'Cy'];
  expect(badgesIn(series, players)).toEqual([2, 0, 1]);
  expect(seriesStandings(DICE, series, players).rows).toEqual([
    { name: 'Cy', wins: 1, points: 312, seat: 2 },
    { name: 'Ana', wins: 1, points: 301, seat: 0 },
    { name: 'Bo', wins: 0, points: 280, seat: 1 },
  ]);
});

test('a player who comes back without their accent keeps their row', () => {
  const first = seriesAfter(undefined, ['Mamá', 'Bo'], { scores: [9, 1], winners: [0] });
  expect(seriesAfter(first, ['Bo', 'mama'], { scores: [1, 9], winners: [1] })).toMatchObject({
    names: ['mama', 'Bo'],
    wins: [2, 0],
  });
});

test('a badge that is taken, missing or past the last gives way to a free one', () => {
  expect(withFreeBadges([1, 1, 8], 4)).toEqual([1, 0, 2, 3]);
});
