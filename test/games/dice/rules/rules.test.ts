import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range, sum } from '../../../../src/core/lists.ts';
import { stream } from '../../../../src/core/random.ts';
import {
  formatMove,
  isOver,
  isSudden,
  parseMove,
  play,
  SLOTS,
  start,
  winningSeats,
} from '../../../../src/games/dice/rules/play.ts';
import {
  ALL_RULE_OPTIONS,
  boxesIn,
  rulesIdFor,
  rulesOf,
} from '../../../../src/games/dice/rules/rule-sets.ts';
import { drawTarget, fittingRange } from '../../../../src/games/dice/rules/rules.ts';
import {
  cardTotal,
  gainOf,
  upperBonus,
  write,
} from '../../../../src/games/dice/rules/scorecard.ts';
import { cases } from '../support.ts';

const OPTIONS = { rules: 'hackahtzee', target: 'classic' };
const replay = ({ options, players, seed, moves }) =>
  moves.map(parseMove).reduce(play, start(options, players.length, seed));
const after = (...moves) =>
  moves.reduce((game, move) => play(game, parseMove(move)), start(OPTIONS, 1, 'a'));

test.each([
  [['write ones'], 'rollFirst'],
  [['freeze 1'], 'rollFirst'],
  [['roll', 'freeze 12345', 'roll'], 'allFrozen'],
  [['roll', 'roll', 'roll', 'roll'], 'noRollsLeft'],
  [['roll', 'roll', 'roll', 'freeze 1'], 'noRollsLeft'],
  [['roll', 'write ones', 'roll', 'write ones'], 'boxTaken'],
])('%j is refused as %s', (moves, refusal) => {
  expect(after(...moves)).toBe(refusal);
});

test('a die shows the same whichever others are frozen, and whatever was written before', () => {
  const first = after('roll').dice;
  const second = after('roll', 'roll').dice;
  expect(after('roll', 'freeze 24', 'roll').dice).toEqual([
    second[0],
    first[1],
    second[2],
    first[3],
    second[4],
  ]);
  expect(after('roll', 'write ones', 'roll').dice).toEqual(
    after('roll', 'roll', 'write chance', 'roll').dice,
  );
});

test('a target is drawn from its whole range, ends included', () => {
  const { targets } = rulesOf('hackahtzee').bestPlay;
  const drawn = new Set(range(1000).map((seed) => drawTarget(targets, 'easy', String(seed))));
  expect([Math.min(...drawn), Math.max(...drawn), drawn.size]).toEqual([150, 200, 51]);
  expect([0, 200, 201, 251, 550].map((score) => fittingRange(targets, score))).toEqual([
    'easy',
    'easy',
    'normal',
    'hard',
    'hard',
  ]);
});

test('equalling the target loses, and equal highest totals share the win', () => {
  const game = replay(cases('saves/v1/dice-finished'));
  expect([183, 184].map((target) => winningSeats({ ...game, target }))).toEqual([[0], []]);
  const cards = [20, 25, 25].map((chance) =>
    write(game.cards[0], { box: 'chance', points: chance }),
  );
  expect(winningSeats({ ...game, target: undefined, cards })).toEqual([1, 2]);
});

test('any game of random moves fills every card, adds up, and replays from its record', () => {
  fc.assert(
    fc.property(
      fc.string(),
      fc.constantFrom(...ALL_RULE_OPTIONS),
      fc.integer({ min: 1, max: 6 }),
      (seed, setting, players) => {
        const options = { ...OPTIONS, ...setting };
        const random = stream(seed, 'test');
        const boxes = boxesIn(rulesIdFor(options));
        const moves = [];
        let game = start(options, players, seed);
        while (!isOver(game)) {
          const slots = SLOTS.filter(() => random(0, 1));
          const move = [
            { type: 'roll' },
            { type: 'freeze', slots },
            { type: 'write', box: boxes[random(0, boxes.length - 1)] },
          ][random(0, 2)];
          const next = play(Object.freeze(game), move);
          if (typeof next === 'string') continue;
          if (move.type === 'roll')
            expect(game.frozen.map((slot) => next.dice[slot])).toEqual(
              game.frozen.map((slot) => game.dice[slot]),
            );
          moves.push(formatMove(move));
          game = next;
        }
        game.cards.forEach((card, seat) => {
          if (!isSudden(game)) expect(Object.keys(card.boxes)).toHaveLength(boxes.length);
          expect(cardTotal(card)).toBe(
            sum(game.turns.filter((turn) => turn.seat === seat).map(gainOf)) + upperBonus(card),
          );
        });
        expect(play(game, { type: 'roll' })).toBe('gameOver');
        expect(replay({ options, players: range(players), seed, moves })).toEqual(game);
      },
    ),
    { seed: 2, numRuns: 60 },
  );
});
