import { expect, test } from 'vitest';
import { DICE } from '../../../../src/games/dice/game.ts';
import { playPad, startPad } from '../../../../src/games/dice/pad/rules.ts';
import { emptyBoard } from '../../../../src/games/dice/rules/play.ts';
import { viewBoard } from '../../../../src/games/dice/rules/view.ts';
import { assets, faces, onlyOpen, TWO_YAHTZEES } from '../support.ts';

const OPTIONS = { rules: 'hackahtzee', target: 'normal' };
const after = (seats, ...moves) =>
  moves
    .map(DICE.parseMove)
    .reduce(DICE.play, DICE.start({ options: OPTIONS, seats, seed: TWO_YAHTZEES }));

function noAssets() {
  throw new Error('read an asset');
}

test.each([
  ['easy', noAssets],
  ['normal', noAssets],
  ['hard', assets],
  ['master', assets],
])(
  '%s plays a game a move at a time, from copies of views with no seed in them',
  (level, files) => {
    let table = after(2);
    while (DICE.seatToMove(table) !== undefined) {
      const view = structuredClone(DICE.view(table, DICE.seatToMove(table)));
      expect(JSON.stringify(view)).not.toContain(TWO_YAHTZEES);
      table = DICE.play(table, DICE.choose(level, view, files));
    }
    expect(DICE.view(table)).toMatchObject({
      over: true,
      round: 13,
      winners: DICE.outcome(table).winners,
    });
    expect(DICE.outcome(table).finished).toBe(true);
  },
);

test('an outcome holds each written box and the bonuses', () => {
  const table = after(2, 'roll', 'write yahtzee', 'roll', 'write yahtzee', 'roll', 'write twos');
  expect(DICE.outcome(table)).toEqual({
    finished: false,
    scores: [160, 0],
    winners: [],
    places: [0, 1],
    feats: [
      { yahtzee: 50, twos: 10, 'upper-bonus': 0, 'yahtzee-bonus': 100 },
      { yahtzee: 0, 'upper-bonus': 0, 'yahtzee-bonus': 0 },
    ],
  });
  expect(['hackahtzee', 'official'].map((rules) => DICE.variant({ rules }))).toEqual([
    undefined,
    undefined,
  ]);
});

test('real dice get a view too', () => {
  const board = playPad(startPad('official', 3), {
    type: 'score',
    box: 'chance',
    points: 22,
    bonus: false,
  });
  const view = viewBoard({ ...board, dice: faces('33355'), rollsLeft: 0 });
  expect(view).toMatchObject({
    seat: 1,
    round: 1,
    totals: [22, 0, 0],
    served: false,
    needs: undefined,
  });
  expect(view.rivals).toEqual([board.cards[2], board.cards[0]]);
  expect(view.offers).toContainEqual({ box: 'full-house', points: 25, bonus: 0 });
});

test('in the last round a seat is told what it needs', () => {
  const needs = (target, ...cards) =>
    viewBoard({
      ...emptyBoard('hackahtzee', 1),
      cards,
      target,
      turns: Array(13 * cards.length - 1),
    }).needs;
  const card = onlyOpen(['chance'], { sixes: 18 });
  expect([30, 18, 10].map((target) => needs(target, card))).toEqual([13, 1, 0]);
  expect(needs(undefined, onlyOpen([], { chance: 25 }), onlyOpen([]), card)).toBe(8);
});
