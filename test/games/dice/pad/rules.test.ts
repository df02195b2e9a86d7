import { expect, test } from 'vitest';
import { range } from '../../../../src/core/lists.ts';
import { DICE, DICE_PAD } from '../../../../src/games/dice/game.ts';
import { RULE_SET_NAMES } from '../../../../src/games/dice/rules/rule-sets.ts';
import { readAsset } from '../../../../src/worker/assets.ts';

function after(rules, seats, ...moves) {
  return moves.reduce(
    (board, move) => DICE_PAD.play(board, DICE_PAD.parseMove(move)),
    DICE_PAD.start({ options: { rules }, seats }),
  );
}

const YAHTZEE = 'score yahtzee 50';

test.each([
  ['hackahtzee', ['score fours 7'], 'noSuchPoints'],
  ['hackahtzee', ['score chance 0'], 'noSuchPoints'],
  ['hackahtzee', ['score chance 5', 'score chance 6'], 'boxTaken'],
  ['hackahtzee', ['write chance'], 'noDice'],
  ['hackahtzee', ['score fours 20 bonus'], 'noBonus'],
  ['hackahtzee', ['score yahtzee 0', 'score fours 20 bonus'], 'noBonus'],
  ['hackahtzee', [YAHTZEE, 'score fours 20'], 'bonusDue'],
  ['hackahtzee', [YAHTZEE, 'score full-house 25 bonus'], 'noBonus'],
  ['hackahtzee', [YAHTZEE, 'score full-house 0 bonus'], 150],
  ['hackahtzee', [YAHTZEE, 'dice 44444 roll 3', 'write chance'], 170],
  ['official', [YAHTZEE, 'dice 44444 roll 3', 'write chance'], 'joker'],
  ['official', [YAHTZEE, 'score chance 30 bonus'], 'joker'],
  ['official', [YAHTZEE, 'score twos 4', 'score large-straight 40 bonus'], 194],
  ['generala', ['dice 34561 roll 1', 'write straight'], 25],
  ['generala', ['dice 34561 roll 1', 'dice 34561 roll 2', 'write straight'], 20],
  ['generala', ['score four-of-a-kind 45'], 45],
  ['generala', ['score double-generala 100'], 'noSuchPoints'],
  ['generala', ['dice 66666 roll 1', 'write generala', 'score double-generala 100'], 150],
])('under %s, %j comes to %s', (rules, moves, expected) => {
  const board = after(rules, 1, ...moves);
  expect(typeof board === 'string' ? board : DICE_PAD.outcome(board).scores[0]).toBe(expected);
});

test('a served generala ends a game of two', () => {
  const board = after('generala', 2, 'score sixes 24', 'dice 22222 roll 1');
  expect(DICE_PAD.outcome(board)).toMatchObject({ finished: true, sudden: true, winners: [1] });
});

test.each(RULE_SET_NAMES)(
  'under %s it takes all that a table scores, as dice and as points',
  (rules) => {
    for (const seed of range(4)) {
      const terms = { options: { rules, target: 'normal' }, seats: 3, seed: `pad ${seed}` };
      let table = DICE.start(terms);
      const [withDice, withPoints] = [[], []];
      while (DICE.seatToMove(table) !== undefined) {
        const { dice, rollsLeft } = table;
        const move = DICE.choose('normal', DICE.view(table), readAsset);
        table = DICE.play(table, move);
        if (move.type !== 'write') continue;
        const { box, points, bonus } = table.turns.at(-1);
        withDice.push(`dice ${dice.join('')} roll ${3 - rollsLeft}`, `write ${box}`);
        withPoints.push(`score ${box} ${points}${bonus ? ' bonus' : ''}`);
      }
      expect(after(rules, 3, ...withDice).cards).toEqual(table.cards);
      expect(after(rules, 3, ...withPoints).cards).toEqual(table.cards);
    }
  },
);

test.each(['dice 3334 roll 1', 'dice 33347 roll 1', 'dice 33345 roll 4', 'score x 1', 'roll'])(
  '“%s” is no move',
  (text) => expect(DICE_PAD.parseMove(text)).toBeUndefined(),
);
