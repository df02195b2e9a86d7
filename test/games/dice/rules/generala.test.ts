import { expect, test } from 'vitest';
import { advise } from '../../../../src/games/dice/coach/advice.ts';
import { outlook } from '../../../../src/games/dice/coach/outlook.ts';
import { DICE } from '../../../../src/games/dice/game.ts';
import { offers } from '../../../../src/games/dice/rules/position.ts';
import { beforeRolling, cases, faces, scorecard, solver, TWO_YAHTZEES } from '../support.ts';

const card = (boxes = {}) => scorecard(boxes, 'generala');
const pays = (box, dice, rollsLeft, boxes) =>
  offers({ card: card(boxes), dice: faces(dice), rollsLeft }).find((entry) => entry.box === box)
    .points;
const after = (seats, ...moves) =>
  moves
    .map(DICE.parseMove)
    .reduce(
      DICE.play,
      DICE.start({ options: { rules: 'generala', target: 'easy' }, seats, seed: TWO_YAHTZEES }),
    );

test.each([
  ['straight', '54321', 20, 25],
  ['straight', '23456', 20, 25],
  ['straight', '34561', 20, 25],
  ['straight', '12456', 0, 0],
  ['full-house', '22333', 30, 35],
  ['full-house', '33333', 0, 0],
  ['four-of-a-kind', '44414', 40, 45],
  ['four-of-a-kind', '44444', 40, 45],
  ['generala', '44444', 50, 50],
  ['fours', '44414', 16, 16],
])('%s pays for %s %i, and %i served', (box, dice, usual, served) => {
  expect([0, 1, 2].map((rollsLeft) => pays(box, dice, rollsLeft))).toEqual([usual, usual, served]);
});

test('the double pays only while the generala holds 50', () => {
  const cards = [{}, { generala: 0 }, { generala: 50 }];
  expect(cards.map((boxes) => pays('double-generala', '22222', 2, boxes))).toEqual([0, 0, 100]);
});

test('a served generala wins on the spot, whatever the totals', () => {
  const table = after(3, 'roll');
  expect(DICE.outcome({ ...table, cards: table.cards.with(2, card({ sixes: 18 })) })).toMatchObject(
    {
      finished: true,
      sudden: true,
      winners: [0],
      scores: [0, 0, 18],
      places: [0, 2, 1],
    },
  );
  expect(DICE.seatToMove(table)).toBeUndefined();
  expect(DICE.play(table, { type: 'write', box: 'generala' })).toBe('gameOver');
  expect(outlook(solver, DICE.view(table)).chances).toEqual([1, 0, 0]);
  expect(DICE.outcome({ ...table, rollsLeft: 1 }).finished).toBe(false);
});

test('alone it is written like any roll, and earns no bonus', () => {
  const table = after(1, 'roll', 'write generala', 'roll', 'write double-generala');
  expect(DICE.outcome(table)).toMatchObject({ finished: false, scores: [150] });
  expect(DICE.outcome(table).feats).toEqual([{ generala: 50, 'double-generala': 100 }]);
  expect(DICE.variant({ rules: 'generala' })).toBe('generala');
});

test('with served wins off, a served generala is written like any roll', () => {
  const options = { rules: 'generala', servedWins: 'off', target: 'easy' };
  const table = ['roll', 'write generala']
    .map(DICE.parseMove)
    .reduce(DICE.play, DICE.start({ options, seats: 2, seed: TWO_YAHTZEES }));
  expect(DICE.outcome(table)).toMatchObject({ finished: false, scores: [50, 0] });
  expect(DICE.variant(options)).toBe('generala');
});

test('with the double off there are ten rounds, and lower targets', () => {
  const options = { rules: 'generala', double: 'off', target: 'classic' };
  const table = DICE.play(DICE.start({ options, seats: 1, seed: 'a' }), { type: 'roll' });
  expect(DICE.view(table).rounds).toBe(10);
  expect(Math.abs(table.target - 215)).toBeLessThanOrEqual(10);
  expect(DICE.play(table, { type: 'write', box: 'double-generala' })).toBe('boxTaken');
});

test.each(cases('generala'))('the coach agrees on $dice, and on beating $target', (row) => {
  const position = { card: card(row.card), dice: faces(row.dice), rollsLeft: row.rollsLeft };
  expect(advise(solver, position).expected).toBeCloseTo(row.expected, 3);
  expect(advise(solver, beforeRolling(position.card, row.target))).toMatchObject({
    chance: expect.closeTo(row.chanceBeforeRolling, 5),
    exact: true,
  });
});
