import { expect, test, vi } from 'vitest';
import { playOut } from '../../../../bench/dice-games.ts';
import { range, sum } from '../../../../src/core/lists.ts';
import { advise } from '../../../../src/games/dice/coach/advice.ts';
import { choosePlay } from '../../../../src/games/dice/coach/computer.ts';
import { outlook, solveAhead } from '../../../../src/games/dice/coach/outlook.ts';
import { createSolver } from '../../../../src/games/dice/coach/solver/solver.ts';
import { emptyBoard, start } from '../../../../src/games/dice/rules/play.ts';
import { emptyCard } from '../../../../src/games/dice/rules/scorecard.ts';
import { viewBoard } from '../../../../src/games/dice/rules/view.ts';
import { assets, beforeRolling, cases, faces, onlyOpen, scorecard, solver } from '../support.ts';

/** The view of a seat that is to move, with these cards and dice. */
function seated(seat, cards, dice = '', rollsLeft = 3) {
  const turns = Array(Object.keys(cards[seat].boxes).length * cards.length + seat);
  return viewBoard({ cards, turns, dice: faces(dice), frozen: [], rollsLeft });
}

test.each(cases('dice-chance'))(
  'the chance of beating $target',
  ({ card, target, playingToWin }) => {
    const { chance, exact } = advise(solver, beforeRolling(scorecard(card), target));
    expect(exact).toBe(Object.keys(card).length >= 5);
    expect(Math.abs(chance - playingToWin)).toBeLessThan(exact ? 5e-6 : 0.001);
  },
);

test.each(cases('dice-to-win'))('playing to win with $dice, for a chance of $chance', (row) => {
  const { rules, target, rollsLeft, good } = row;
  const rivals = row.rivals?.map((rival) => scorecard(rival, rules));
  const position = {
    card: scorecard(row.card, rules),
    dice: faces(row.dice),
    rollsLeft,
    target,
    rivals,
  };
  const {
    chance,
    choices: [{ play }],
  } = advise(solver, position);
  expect(Math.abs(chance - row.chance)).toBeLessThan(
    rivals ? 0.04 : Math.min(0.001, row.chance / 20),
  );
  expect(good).toContain(play.box ?? play.keep.join(''));
  expect(choosePlay('master', position, assets)).toEqual(play);
});

test.each([2, 3, 4, 5, 6])('%i seats start level', (seats) => {
  const { chances, exact } = outlook(solver, viewBoard(emptyBoard('hackahtzee', seats)));
  expect(exact).toBe(false);
  expect(chances).toEqual(range(seats).map(() => expect.closeTo(1 / seats, 1.5)));
});

test('the last turn is exact, and a tie is split', () => {
  const finished = (chance) => onlyOpen([], { chance });
  const last = (...totals) =>
    outlook(
      solver,
      seated(totals.length, [...totals.map(finished), onlyOpen(['chance'])], '66644', 1),
    );
  // Keeping the sixes, two dice beat 28 in 3 ways of 36, and equal it in 3 more.
  expect(last(9, 28)).toEqual({
    chances: [0, expect.closeTo(31.5 / 36, 6), expect.closeTo(4.5 / 36, 6)],
    exact: true,
    noBook: false,
  });
  expect(last(28, 28).chances).toEqual([16, 16, 4].map((ways) => expect.closeTo(ways / 36, 6)));
});

test.each([
  ['generala', 6],
  ['official', 3],
])(
  "through a %s game of %i the chances add up to one, and agree with the coach's",
  (rules, seats) => {
    const { table } = playOut(start({ rules }, seats, 'race'), (view) => {
      const { chances } = outlook(solver, view);
      const { chance, choices } = advise(solver, view);
      expect(sum(chances)).toBeCloseTo(1, 9);
      expect(Math.min(...chances)).toBeGreaterThanOrEqual(0);
      expect(Math.abs(chances[view.seat] - chance)).toBeLessThan(0.001);
      return choices[0].play;
    });
    const end = viewBoard(table);
    expect(outlook(solver, end).chances[end.winners[0]]).toBe(1 / end.winners.length);
  },
);

test("solving ahead leaves nothing to solve on the next seat's turn", () => {
  const cards = [
    onlyOpen(['ones', 'chance', 'yahtzee']),
    onlyOpen(['twos', 'sixes', 'full-house']),
  ];
  const fresh = createSolver(assets);
  const rowsSolved = (view) => {
    let rows = 0;
    solveAhead(fresh, view, () => rows++);
    return rows;
  };
  expect(rowsSolved(seated(0, cards))).toBeGreaterThan(10);
  expect(rowsSolved(seated(1, cards.with(0, onlyOpen(['ones', 'chance'], { yahtzee: 50 }))))).toBe(
    0,
  );
});

test("a new game makes room, so that the last one's rows aren't dropped in the middle of it", () => {
  const late = seated(0, [onlyOpen(['ones', 'chance']), onlyOpen(['twos', 'sixes'])]);
  const solver = createSolver(assets);
  solveAhead(solver, late, () => {});
  solveAhead(solver, seated(0, [emptyCard(late.rulesId), emptyCard(late.rulesId)]), () => {});
  const check = vi.fn();
  solveAhead(solver, late, check);
  expect(check).toHaveBeenCalled();
});

test("with no room left, solving ahead doesn't push out this turn's rows", () => {
  const view = seated(0, [onlyOpen(['ones', 'chance']), onlyOpen(['twos', 'sixes'])]);
  const cramped = createSolver(assets, 1);
  solveAhead(cramped, view, () => {});
  expect(() => solveAhead(cramped, view, expect.unreachable)).not.toThrow();
});
