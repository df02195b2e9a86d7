import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playOut } from '../../bench/dice-games.ts';
import { sum } from '../../src/core/lists.ts';
import { stream } from '../../src/core/random.ts';
import { advise } from '../../src/dice/coach.ts';
import { legalPlays } from '../../src/dice/position.ts';
import { reviewGame } from '../../src/dice/review.ts';
import { start } from '../../src/dice/rules.ts';
import { cardTotal, openBoxes } from '../../src/dice/scorecard.ts';
import { solver, TWO_YAHTZEES } from './support.ts';

function played(options, seats, seed, choose) {
  const { table, moves } = playOut(start(options, seats, seed), choose);
  return { game: table, reviews: reviewGame(solver, { options, seats, seed }, moves) };
}

const forPoints = (view) => advise(solver, view).bestForPoints.play;

test.each(['official', 'hackahtzee'])(
  'under %s rules, opening + luck − lost is the final score',
  (rules) => {
    fc.assert(
      fc.property(
        fc.oneof(fc.string(), fc.constant(TWO_YAHTZEES)),
        fc.integer({ min: 2, max: 4 }),
        (seed, players) => {
          const random = stream(seed, 'test');
          const { game, reviews } = played({ rules }, players, seed, (now) => {
            const plays = legalPlays(now);
            return plays[random(0, plays.length - 1)];
          });
          reviews.forEach(({ opening, luck, lost, forTarget, mistakes, course }, seat) => {
            const total = cardTotal(game.cards[seat]);
            expect(opening + luck - lost).toBeCloseTo(total, 6);
            expect(sum(mistakes.map(({ cost }) => cost)) + forTarget).toBeCloseTo(lost, 1);
            expect([course.length, course[13]]).toEqual([14, total]);
          });
        },
      ),
      { seed: 3, numRuns: 4 },
    );
  },
);

test('best play loses nothing, and a wasted Yahtzee is the costliest mistake', () => {
  const choose = (game) => (game.turns.length === 0 ? { box: 'ones' } : forPoints(game));
  const [wasteful, perfect] = played({ rules: 'hackahtzee' }, 2, TWO_YAHTZEES, choose).reviews;
  expect(perfect).toMatchObject({ lost: 0, mistakes: [] });
  expect(wasteful.mistakes).toMatchObject([
    { round: 1, dice: [5, 5, 5, 5, 5], played: { box: 'ones' }, better: { box: 'yahtzee' } },
  ]);
});

test('a move that was right for the target is not called a mistake', () => {
  const choose = (game) =>
    game.turns.length < 6 ? forPoints(game) : advise(solver, game).choices[0].play;
  const [review] = played({ rules: 'hackahtzee', target: 300 }, 1, 'a', choose).reviews;
  expect(review.forTarget).toBeGreaterThan(1);
  expect(review.mistakes).toEqual([]);
});

test('a decision that came too early to solve for the target is judged on points, and says so', () => {
  const wasted = [0, 9];
  const choose = (game) =>
    wasted.includes(game.turns.length) ? { box: openBoxes(game.card)[0] } : forPoints(game);
  const [review] = played({ rules: 'hackahtzee', target: 150 }, 1, 'a', choose).reviews;
  const judged = review.mistakes.map(({ round, onPointsAlone }) => [round, onPointsAlone]);
  expect(Object.fromEntries(judged)).toEqual({ 1: true, 10: false });
});
