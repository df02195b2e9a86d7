import { expect, test } from 'vitest';
import { range, sum } from '../../../../src/core/lists.ts';
import { pointsFor } from '../../../../src/games/dice/rules/patterns.ts';
import { boxRule } from '../../../../src/games/dice/rules/scorecard.ts';
import { faces } from '../support.ts';

const pays = (box, dice, rules = 'hackahtzee') => pointsFor(boxRule(rules, box), dice);

const ALL_ROLLS = range(7776).map((roll) =>
  range(5).map((die) => (Math.floor(roll / 6 ** die) % 6) + 1),
);

// A face shows in 7,776 − 5⁵ rolls, and 6,480 times in all. Five dice average 17.5.
test.each([
  ['ones', 4651, 6480],
  ['twos', 4651, 6480 * 2],
  ['threes', 4651, 6480 * 3],
  ['fours', 4651, 6480 * 4],
  ['fives', 4651, 6480 * 5],
  ['sixes', 4651, 6480 * 6],
  ['three-of-a-kind', 1656, 1656 * 17.5],
  ['four-of-a-kind', 156, 156 * 17.5],
  ['full-house', 300, 300 * 25],
  ['small-straight', 1200, 1200 * 30],
  ['large-straight', 240, 240 * 40],
  ['yahtzee', 6, 6 * 50],
  ['chance', 7776, 7776 * 17.5],
  ['two-pairs', 2100, 2100 * 14, 'yatzy'],
  ['three-of-a-kind', 1656, 1656 * 10.5, 'yatzy'],
  ['four-of-a-kind', 156, 156 * 14, 'yatzy'],
  ['small-straight', 120, 120 * 15, 'yatzy'],
  ['large-straight', 120, 120 * 20, 'yatzy'],
  ['full-house', 300, 300 * 17.5, 'yatzy'],
  ['straight', 360, 360 * 20, 'generala'],
  ['straight', 240, 240 * 20, 'generala_ace-straight-off'],
])('%s pays for %i of all rolls, %i points in all', (box, rolls, points, rules) => {
  const scores = ALL_ROLLS.map((dice) => pays(box, dice, rules));
  expect([scores.filter(Boolean).length, sum(scores)]).toEqual([rolls, points]);
});

test.each([
  ['12334', 'small-straight', 30],
  ['12345', 'small-straight', 30],
  ['33345', 'three-of-a-kind', 18],
  ['33333', 'four-of-a-kind', 15],
  ['44444', 'full-house', 0],
])('%s in %s pays %i', (dice, box, points) => {
  expect(pays(box, faces(dice))).toBe(points);
});
