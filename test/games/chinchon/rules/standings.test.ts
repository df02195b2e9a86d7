import { expect, test } from 'vitest';
import {
  afterAnswer,
  afterChinchon,
  afterHand,
  places,
  startStandings,
} from '../../../../src/games/chinchon/rules/standings.ts';

/** Each step is a hand's scores, or an answer about coming back. */
function kept(reEntry, ...steps) {
  const standings = steps.reduce(
    (before, step) =>
      Array.isArray(step)
        ? afterHand(before, step, { limit: 100, reEntry })
        : afterAnswer(before, step),
    startStandings(steps[0].length),
  );
  return {
    ...standings,
    totals: standings.seats.map(({ total }) => total),
    places: places(standings),
  };
}

test('the last one left wins, and whoever lasted longer finishes higher', () => {
  expect(kept('off', [101, 0, 0, 0], [null, 150, 120, 5])).toMatchObject({
    winner: 3,
    places: [3, 2, 1, 0],
  });
});

test('when all go over, those who share the lowest total play on without the rest', () => {
  expect(kept('off', [105, 105, 106]).seats.map(({ outIn }) => outIn)).toEqual([
    undefined,
    undefined,
    1,
  ]);
  expect(kept('off', [105, 105, 106], [9, 3, null])).toMatchObject({
    winner: 1,
    places: [1, 0, 2],
  });
});

test('a chinchón puts its player first, and the rest by their totals', () => {
  expect(places(afterChinchon(kept('off', [90, 20, 20, 101]), 0))).toEqual([0, 1, 1, 3]);
});

test('each who goes over may come back at the highest total within the limit', () => {
  expect(kept('on', [130, 40, 110, 100]).asked).toEqual([0, 2]);
  expect(kept('on', [130, 40, 110, 70], true, true).totals).toEqual([70, 40, 70, 70]);
  expect(kept('on', [130, 40, 110, 70], false, true).totals).toEqual([130, 40, 70, 70]);
});

test('nobody comes back twice', () => {
  expect(kept('on', [101, 40, 70], true, [31, 0, 0])).toMatchObject({
    asked: [],
    seats: [{ outIn: 2, backIn: 1 }, {}, {}],
  });
});

test('with re-entry always they come back again, until only one is left within', () => {
  const twice = [[101, 40, 70], true, [31, 0, 10], true];
  expect(kept('always', ...twice)).toMatchObject({ totals: [80, 40, 80], winner: undefined });
  expect(kept('always', ...twice, [21, 0, 21])).toMatchObject({ asked: [], winner: 1 });
});

test.each([[[101, 0]], [[101, 102, 0]]])(
  'nobody comes back after %j, with one left within',
  (scores) => {
    expect(kept('on', scores)).toMatchObject({ asked: [], winner: scores.length - 1 });
  },
);
