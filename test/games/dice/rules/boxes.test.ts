import { expect, test } from 'vitest';
import { range, sum } from '../../../../src/core/lists.ts';
import { RULE_SETS } from '../../../../src/games/dice/rules/rule-sets.ts';
import { faces } from '../support.ts';

const pays = (box, dice) => RULE_SETS.hackahtzee.boxes.find(({ id }) => id === box).pays(dice);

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
])('%s pays for %i of all rolls, %i points in all', (box, rolls, points) => {
  const scores = ALL_ROLLS.map((dice) => pays(box, dice));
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
