import { expect, test } from 'vitest';
import { solvePlainly } from '../../bench/plain-solver.ts';
import { range } from '../../src/core/lists.ts';
import { shuffle, stream } from '../../src/core/random.ts';
import { BOXES, score, UPPER_BOXES } from '../../src/dice/boxes.ts';
import { advise, outlookAt } from '../../src/dice/coach.ts';
import { totalOf } from '../../src/dice/scorecard.ts';
import { createSolver } from '../../src/dice/solver/solver.ts';
import { tallyOf } from '../../src/dice/solver/tally.ts';
import { cases, faces, kernel, scorecard, solver } from '../support/fixtures.ts';

const before = (card, target) => ({ card, dice: [], rollsLeft: 3, target });

test.each([
  ['hackahtzee', '252.105175'],
  ['official', '254.587729'],
])(
  'under %s rules an empty card is worth %s, and every worked position agrees',
  (rules, expected) => {
    expect(advise(solver, before(scorecard({}, rules))).expected.toFixed(6)).toBe(expected);
    const rows = cases('dice-advice').filter((row) => row.rules === rules);
    expect(rows.length).toBeGreaterThan(10);
    for (const { card, dice, rollsLeft, expected } of rows) {
      expect(
        advise(solver, { card: scorecard(card, rules), dice: faces(dice), rollsLeft }).expected,
      ).toBeCloseTo(expected, 3);
    }
  },
);

test.each(cases('dice-chance'))(
  'the chance of beating $target',
  ({ card, target, playingToWin, playingForPoints }) => {
    const { chance, exact } = outlookAt(solver, before(scorecard(card), target));
    expect(exact).toBe(Object.keys(card).length >= 4);
    if (exact) expect(chance).toBeCloseTo(playingToWin, 5);
    expect(chance).toBeGreaterThan(playingForPoints - 0.02);
    expect(chance).toBeLessThan(playingToWin + 0.02);
  },
);

test('a long shot is estimated as one, not as nothing', () => {
  const { chance, exact } = outlookAt(solver, before(scorecard({}), 550));
  expect(exact).toBe(false);
  expect(1 / chance).toBeGreaterThan(400);
  expect(1 / chance).toBeLessThan(1600);
});

test('the costliest card with six boxes open is still exact', () => {
  const lower = {
    'three-of-a-kind': 20,
    'four-of-a-kind': 20,
    'full-house': 25,
    'small-straight': 30,
    'large-straight': 40,
    yahtzee: 50,
    chance: 20,
  };
  for (const target of [300, 600, 900])
    expect(advise(solver, before(scorecard(lower, 'official'), target)).exact).toBe(true);
});

test.each(range(24))('the kernel agrees with the plain solver on late card %i', (number) => {
  const random = stream(String(number), 'late card');
  const filled = shuffle(BOXES, random).slice(3 - (number % 2));
  const pointsIn = (box) =>
    UPPER_BOXES.includes(box)
      ? (BOXES.indexOf(box) + 1) * random(2, 4)
      : score(box, Array(5).fill(random(1, 6))) * random(0, 1);
  const card = scorecard(
    Object.fromEntries(filled.map((box) => [box, pointsIn(box)])),
    number % 3 ? 'official' : 'hackahtzee',
  );
  const target = totalOf(card) + random(10, number % 4 ? 60 : 160);
  const fresh = createSolver(kernel);
  const [{ expected }, { chance }] = [advise, outlookAt].map((ask) =>
    ask(fresh, before(card, target)),
  );
  expect(expected).toBeCloseTo(solvePlainly(card), 9);
  expect(chance).toBeCloseTo(solvePlainly(card, target), 5);
});

test('it solves only what the card can reach', () => {
  const forecast = createSolver(kernel).forecast(scorecard({ ones: 3, chance: 20 }));
  expect(forecast.covers(tallyOf(scorecard({ ones: 3, chance: 20, twos: 4 })))).toBe(true);
  expect(forecast.covers(tallyOf(scorecard({ ones: 3, twos: 4 })))).toBe(false);
});
