import { expect, test } from 'vitest';
import { sum } from '../../../../src/core/lists.ts';
import { advise } from '../../../../src/games/dice/coach/advice.ts';
import { choosePlay } from '../../../../src/games/dice/coach/computer.ts';
import { cardTotal, legalScores } from '../../../../src/games/dice/rules/scorecard.ts';
import { assets, beforeRolling, cases, faces, scorecard, solver } from '../support.ts';

const card = (boxes = {}) => scorecard(boxes, 'yatzy');

function paying(dice, boxes) {
  const scores = legalScores(card(boxes), faces(dice), false).slice(6);
  const paid = scores.map(({ box, points, bonus }) => [box, points + bonus]);
  return Object.fromEntries(paid.filter(([, points]) => points > 0));
}

test.each([
  [
    '33555',
    { 'one-pair': 10, 'two-pairs': 16, 'three-of-a-kind': 15, 'full-house': 21, chance: 21 },
  ],
  [
    '66222',
    { 'one-pair': 12, 'two-pairs': 16, 'three-of-a-kind': 6, 'full-house': 18, chance: 18 },
  ],
  ['44444', { 'one-pair': 8, 'three-of-a-kind': 12, 'four-of-a-kind': 16, chance: 20, yatzy: 50 }],
  ['54321', { 'small-straight': 15, chance: 15 }],
  ['23456', { 'large-straight': 20, chance: 20 }],
  ['12346', { chance: 16 }],
])('below the upper boxes, %s pays %j', (dice, paid) => expect(paying(dice)).toEqual(paid));

test('a second Yatzy earns no bonus, and is no Joker', () => {
  expect(paying('44444', { yatzy: 50 })).toEqual({ ...paying('44444'), yatzy: undefined });
});

test('upper boxes that make 63 earn 50', () => {
  const upper = { twos: 6, threes: 9, fours: 12, fives: 15, sixes: 18 };
  expect([2, 3].map((ones) => cardTotal(card({ ...upper, ones })))).toEqual([62, 113]);
});

test('the easy computer writes a small straight, though it pays only 15', () => {
  const position = { card: card(), dice: faces('12345'), rollsLeft: 2 };
  expect(choosePlay('easy', position, assets)).toEqual({ box: 'small-straight' });
});

test('the coach agrees with every worked position', () => {
  const errors = cases('yatzy').map((row) => {
    const position = { card: card(row.card), dice: faces(row.dice), rollsLeft: row.rollsLeft };
    expect(advise(solver, position).expected).toBeCloseTo(row.expected, 3);
    const { chance, exact } = advise(solver, beforeRolling(position.card, row.target));
    const error = Math.abs(chance - row.chanceBeforeRolling);
    expect(error).toBeLessThan(exact ? 5e-6 : 0.003);
    return error;
  });
  expect(sum(errors) / errors.length).toBeLessThan(0.0005);
});
