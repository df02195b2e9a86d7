import { expect, test } from 'vitest';
import { solvePlainly } from '../../../../bench/plain-solver.ts';
import { range } from '../../../../src/core/lists.ts';
import { shuffle, stream } from '../../../../src/core/random.ts';
import { advise } from '../../../../src/games/dice/coach/advice.ts';
import { prepare } from '../../../../src/games/dice/coach/outlook.ts';
import { createSolver } from '../../../../src/games/dice/coach/solver/solver.ts';
import { ALL_RULES_IDS, rulesOf } from '../../../../src/games/dice/rules/rule-sets.ts';
import { cardTotal, possiblePoints } from '../../../../src/games/dice/rules/scorecard.ts';
import { assets, beforeRolling, cases, faces, onlyOpen, scorecard, solver } from '../support.ts';

test.each([
  ['hackahtzee', '252.105175'],
  ['official', '254.587729'],
  ['official_joker-free', '254.589609'],
  ['generala', '162.469468'],
  ['generala_double-off', '151.898955'],
  ['generala_ace-straight-off', '159.618456'],
  ['generala_double-off_ace-straight-off', '149.113255'],
  ['generala_served-wins-off', '162.469468'],
  ['yatzy', '248.439989'],
])('under %s rules an empty card is worth %s', (rules, expected) => {
  expect(advise(solver, beforeRolling(scorecard({}, rules))).expected.toFixed(6)).toBe(expected);
  expect(rulesOf(rules).bestPlay.expected.toFixed(6)).toBe(expected);
});

test.each(['hackahtzee', 'official'])('under %s rules every worked position agrees', (rules) => {
  const rows = cases('dice-advice').filter((row) => row.rules === rules);
  expect(rows.length).toBeGreaterThan(10);
  for (const { card, dice, rollsLeft, expected } of rows) {
    const position = { card: scorecard(card, rules), dice: faces(dice), rollsLeft };
    expect(advise(solver, position).expected).toBeCloseTo(expected, 3);
  }
});

function expectPlainAnswers(card, target) {
  const { expected, chance } = advise(solver, beforeRolling(card, target));
  expect(expected).toBeCloseTo(solvePlainly(card), 9);
  expect(chance).toBeCloseTo(solvePlainly(card, target), 5);
  // The turn above is planned outside the kernel, and this one inside it.
  expect(solver.expected(card)).toBeCloseTo(expected, 9);
}

test.each(ALL_RULES_IDS)('the kernel agrees with the plain solver on late %s cards', (rules) => {
  for (const number of range(12)) {
    const random = stream(`${rules} ${number}`, 'late card');
    const card = scorecard({}, rules);
    for (const { id, face } of shuffle(rulesOf(rules).boxes, random).slice(3 - (number % 2))) {
      card.boxes[id] = face ? face * random(2, 4) : shuffle(possiblePoints(card, id), random)[0];
    }
    expectPlainAnswers(card, cardTotal(card) + random(10, number % 4 ? 60 : 160));
  }
});

test.each([
  ['official_joker-free', ['sixes', 'large-straight', 'full-house'], { yahtzee: 50 }],
  ['official_joker-free', ['ones', 'yahtzee', 'large-straight'], {}],
])('it agrees on the last boxes of a card of %s: %j', (rules, open, boxes) => {
  const card = onlyOpen(open, boxes, rules);
  expectPlainAnswers(card, cardTotal(card) + 55);
});

const LATE = onlyOpen(['ones', 'sixes', 'yahtzee', 'chance'], { twos: 8, threes: 12, fives: 20 });

test('it solves only what the card can reach', () => {
  let rows = 0;
  createSolver(assets).forPoints(onlyOpen(['ones', 'chance', 'full-house']), () => rows++);
  expect(rows).toBe(7);
});

test('no answer changes for being stopped, for what was asked before, or for want of room', () => {
  const position = {
    ...beforeRolling(LATE),
    rivals: [onlyOpen(['twos', 'yahtzee'], { chance: 30 })],
  };
  const answer = advise(createSolver(assets), position);
  const harried = createSolver(assets);
  advise(harried, beforeRolling(LATE, 50));
  for (const stopAt of range(9)) {
    let rows = 0;
    const check = () => {
      if (rows++ === stopAt) throw new Error('stopped');
    };
    expect(() => prepare(harried, position, check)).toThrow('stopped');
  }
  expect(advise(harried, position)).toEqual(answer);
  expect(advise(createSolver(assets, 1), position)).toEqual(answer);
});
