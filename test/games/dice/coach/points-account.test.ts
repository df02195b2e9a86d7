import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playOut } from '../../../../bench/dice-games.ts';
import { sum } from '../../../../src/core/lists.ts';
import { stream } from '../../../../src/core/random.ts';
import { errorRate } from '../../../../src/core/verdict.ts';
import { advise } from '../../../../src/games/dice/coach/advice.ts';
import { rankByPoints } from '../../../../src/games/dice/coach/choices.ts';
import { judgeSeats, luckOf } from '../../../../src/games/dice/coach/points-account.ts';
import { createSolver } from '../../../../src/games/dice/coach/solver/solver.ts';
import { start } from '../../../../src/games/dice/rules/play.ts';
import { legalPlays } from '../../../../src/games/dice/rules/position.ts';
import { RULE_SET_NAMES } from '../../../../src/games/dice/rules/rule-sets.ts';
import { cardTotal, openBoxes } from '../../../../src/games/dice/rules/scorecard.ts';
import { assetsWith } from '../../../support/assets.ts';
import { assets, solver, TWO_YAHTZEES } from '../support.ts';

function played(options, seats, seed, choose, reviewer = solver) {
  const { table, moves } = playOut(start(options, seats, seed), choose);
  const game = { start: start(options, seats, seed), moves };
  const reviews = judgeSeats(reviewer, game, () => true).map(({ verdicts, account }) => ({
    ...account,
    decisions: verdicts,
    errorRate: errorRate(verdicts),
  }));
  return { table, game, reviews };
}

const forPoints = (view) => rankByPoints(solver, view)[0].play;
const hinted = (view) => advise(solver, view).choices[0].play;
function blindly(seed) {
  const random = stream(seed, 'test');
  return (view) => legalPlays(view)[random(0, legalPlays(view).length - 1)];
}

test.each(RULE_SET_NAMES)('under %s rules, opening + luck − lost is the final score', (rules) => {
  // Rivals take long to solve for, so they get one game.
  const examples = [rules === 'generala' ? ['a', 4] : [TWO_YAHTZEES, 2]];
  fc.assert(
    fc.property(fc.string(), fc.constant(1), (seed, seats) => {
      const { table, reviews } = played({ rules, target: 80 }, seats, seed, blindly(seed));
      reviews.forEach(({ opening, luck, lost, forTarget, mistakes, course }, seat) => {
        const total = cardTotal(table.cards[seat]);
        const rounds = table.turns.length / seats;
        expect(opening + luck - lost).toBeCloseTo(total, 6);
        expect(sum(mistakes.map(({ cost }) => cost)) + forTarget).toBeCloseTo(lost, 1);
        expect(course).toHaveLength(rounds + 1);
        expect(course[rounds]).toBeCloseTo(total, 9);
      });
    }),
    { seed: 3, numRuns: 6, examples },
  );
});

test('best play loses nothing, and a wasted Yahtzee is the costliest mistake', () => {
  const choose = (view) => (view.turns.length === 0 ? { box: 'ones' } : forPoints(view));
  const [wasteful, perfect] = played({ rules: 'hackahtzee' }, 2, TWO_YAHTZEES, choose).reviews;
  expect(perfect).toMatchObject({ lost: 0, mistakes: [] });
  expect(wasteful.mistakes).toMatchObject([
    { round: 1, dice: [5, 5, 5, 5, 5], played: { box: 'ones' }, better: { box: 'yahtzee' } },
  ]);
  expect(wasteful.decisions[0]).toMatchObject({ round: 1, grade: 'blunder' });
});

test('a move that was right for the target is not called a mistake', () => {
  const [review] = played({ rules: 'hackahtzee', target: 300 }, 1, 'a', hinted).reviews;
  expect(review.forTarget).toBeGreaterThan(1);
  expect(review).toMatchObject({ mistakes: [], errorRate: 0 });
  expect(new Set(review.decisions.map(({ grade }) => grade))).toEqual(new Set(['best']));
});

test('blind play is not praised as being for the target', () => {
  const [review] = played({ rules: 'hackahtzee', target: 'classic' }, 1, 'b', blindly('b')).reviews;
  expect(review.lost).toBeGreaterThan(100);
  expect(review.forTarget).toBe(0);
  const hints = review.decisions.map(({ round, best }) => [round, best.play]);
  for (const { round, better } of review.mistakes) expect(hints).toContainEqual([round, better]);
  expect(review.decisions.filter(({ grade }) => grade === 'blunder').length).toBeGreaterThan(5);
});

test('an early decision is judged on points alone only when there is no book', () => {
  const choose = (view) =>
    [0, 9].includes(view.turns.length) ? { box: openBoxes(view.card)[0] } : hinted(view);
  function judged(reviewer) {
    const [{ mistakes }] = played(
      { rules: 'hackahtzee', target: 150 },
      1,
      'a',
      choose,
      reviewer,
    ).reviews;
    return Object.fromEntries(mistakes.map(({ round, onPointsAlone }) => [round, onPointsAlone]));
  }
  const bookless = createSolver(assetsWith((name) => assets.read(name.replace('books/', 'lost/'))));
  expect(judged(solver)).toEqual({ 1: false, 10: false });
  expect(judged(bookless)).toMatchObject({ 1: true, 10: false });
});

test('with no book, an early cost is unknown, and is left out of the error rate', () => {
  const bookless = createSolver(
    assetsWith((name) => assets.read(name.replace('official.br', 'lost.br'))),
  );
  const firstBox = (view) => legalPlays(view)[0];
  const options = { rules: 'official', target: 150 };
  const [{ decisions, errorRate }] = played(options, 1, 'z', firstBox, bookless).reviews;
  const costs = decisions.map(({ cost }) => cost);
  expect(costs.slice(0, 5)).toEqual(Array(5).fill(undefined));
  expect(errorRate).toBeCloseTo(sum(costs.slice(5)) / 8, 12);
});

test('a review reads the same whatever the solver did before, even if it was stopped', () => {
  const {
    game,
    reviews: [, review],
  } = played({ rules: 'generala' }, 2, 'c', blindly('c'));
  const fresh = createSolver(assets);
  let rows = 0;
  const check = () => {
    if (rows++ === 200) throw new Error('stopped');
  };
  expect(() => luckOf(fresh, game, 1, check)).toThrow('stopped');
  expect(review).toMatchObject(luckOf(fresh, game, 1));
});

test('a game won on its first roll has a review with no decisions', () => {
  const { reviews } = played({ rules: 'generala' }, 2, TWO_YAHTZEES);
  expect(reviews).toMatchObject(Array(2).fill({ decisions: [], errorRate: 0, lost: 0 }));
});
