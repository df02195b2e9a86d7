import { expect, test } from 'vitest';
import { isMistake } from '../../../../src/core/verdict.ts';
import { advise, otherMoves } from '../../../../src/games/chinchon/coach/advice.ts';
import { isDecision, judge } from '../../../../src/games/chinchon/coach/judge.ts';
import {
  COME_BACK,
  LEAVE,
  PILE,
  parseMove,
  STOCK,
} from '../../../../src/games/chinchon/rules/match.ts';
import { ARGENTINE, computer, holding, newMatch, ownView, playOn, SPANISH } from '../support.ts';

test.each([
  [
    '3h 4h 5h 6h 7h 8h Ks 9h',
    'discard 5h',
    { grade: 'blunder', kind: 'cutting', best: parseMove('cut Ks') },
  ],
  [
    'As 2s 3s 7h 7d 7c 7s 2d',
    'cut 7s',
    { grade: 'blunder', kind: 'cutting', best: parseMove('cut 2d') },
  ],
  ['As 2s 3s 7h 8h 2d Qd Kc', 'discard 2s', { grade: 'blunder', kind: 'discarding' }],
  ['As 2s 3s 5h 6h 2d Kc', 'pile', { kind: 'taking', grade: 'best', cost: 0 }],
  ['As 2s 3s 5h 6h 2d Kc', 'stock', { kind: 'taking', grade: 'blunder', best: PILE }],
])('holding %s under the 4h, %s is judged', (hand, move, verdict) => {
  expect(
    judge(holding(hand, { top: hand.includes('4h') ? '' : '4h' }), parseMove(move)),
  ).toMatchObject(verdict);
});

test('of two discards that differ only in suit, neither is a mistake', () => {
  const twins = holding('As 2s 3s 4s 6s 7s Kh Kd', { top: 'Kc' });
  const costs = ['discard Kh', 'discard Kd'].map((move) => judge(twins, parseMove(move)).cost);
  expect(costs).toEqual([0, 0]);
});

test('a cut that loses the match is a blunder', () => {
  const { grade } = judge(
    holding('Ac 2c 3c 4s 4h 4d Ks Qh', { totals: [95, 30] }),
    parseMove('cut Ks'),
  );
  expect(grade).toBe('blunder');
});

test.each([
  [2, SPANISH],
  [3, ARGENTINE],
])(
  'with %i seats the hint is always best, and any other move gets the same verdict twice',
  (seats, options) => {
    for (const { match } of playOn(newMatch(options, seats), Array(seats).fill(computer('easy')))) {
      if (match.sheet.length > 0 || match.turns.length > 4) break;
      const seen = ownView(match);
      const { move } = advise(seen);
      const [second] = otherMoves(seen, move);
      expect(judge(seen, move)).toMatchObject({ cost: 0, grade: 'best', best: move });
      expect(judge(structuredClone(seen), second.move).cost).toBe(second.cost);
      const worst = seen.hand.length === 7 ? STOCK : { type: 'discard', card: seen.hand[7] };
      expect(judge(seen, worst).cost).toBeGreaterThanOrEqual(0);
    }
  },
);

test('whether to come back in is not graded', () => {
  expect([COME_BACK, LEAVE, STOCK].map(isDecision)).toEqual([false, false, true]);
});

test('in a match that is all but won, a loss is told and graded in points', () => {
  const hand = 'As 2s 3s 7h 8h 2d Qd Kc';
  const [level, ahead] = [
    [0, 0],
    [-60, 95],
  ].map((totals) => judge(holding(hand, { totals }), parseMove('discard 2s')));
  expect(level.points).toBeUndefined();
  expect(ahead.points).toBeGreaterThan(3);
  expect(ahead.points).toBeLessThan(30);
  expect([ahead.cost < 0.005, isMistake(ahead)]).toEqual([true, true]);
});

test('to cut oneself out of a match that is all but lost is still a mistake', () => {
  const seen = holding('Ac 2c 3c 4s 4h 4d Ks Qh', { totals: [99, -100] });
  const { cost, grade } = judge(seen, parseMove('cut Ks'));
  expect([cost < 0.005, grade]).toEqual([true, 'doubtful']);
});
