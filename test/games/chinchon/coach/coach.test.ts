import { expect, test } from 'vitest';
import { advise, reasonFor } from '../../../../src/games/chinchon/coach/advice.ts';
import { parseMove } from '../../../../src/games/chinchon/rules/match.ts';
import { ARGENTINE, cards, computer, dealt, holding, ownView } from '../support.ts';

test.each([
  ['pile', '7s 7h Ac 3d 9c Qs Kh', 'takeMelds'],
  ['pile', '7s 2h Ac 3d 9c Qs Kh', 'takeImproves'],
  ['stock', '6s 2h Ac 3d 9c Qs Kh', 'takeStock'],
  ['cut Kh', 'As 2s 3s 4s 5s 6s 7s Kh', 'cutChinchon'],
  ['cut Kh', 'As 2s 3s 4s 5h 6h 7h Kh', 'cutClean'],
  ['cut Kh', 'As 2s 3s 9c 5h 6h 7h Kh', 'cutNow'],
  ['discard Kh', 'As 2s 3s 9c 5h 6h 7h Kh', 'holdCut'],
  ['discard 4s', 'As 2s 3s 4s 5h 6h 9c Kh', 'throwSpare'],
  ['discard Kh', 'As 2s 3s 8d 5h 6h 9c Kh', 'throwLonely'],
  ['discard Kh', 'As 2s 3s Kd 5h 6h 9c Kh', 'throwWeakest'],
])('%s with %s, under a 7d, is explained as %s', (move, hand, reason) => {
  expect(reasonFor(ownView(dealt([hand, ''], { top: '7d' })), parseMove(move))).toBe(reason);
});

test('a hint counts the cards that would help, those unseen, and the chance of a cut', () => {
  const seen = holding('As 2s 3s 4s 7h 8h 2d Kc', { top: '9h' });
  const { move, points, prospects } = advise(seen);
  expect([move, points]).toEqual([parseMove('discard Kc'), 17]);
  expect(prospects).toEqual({
    helpers: cards('5s 6h 9h'),
    unseen: cards('5s 6h'),
    cutChance: 1 / 39,
  });
});

test('a hint to cut says what the cut scores', () => {
  expect(advise(holding('2h 3h 4h 5h 6h 7h * Kc', ARGENTINE))).toMatchObject({
    move: parseMove('cut Kc'),
    points: -50,
    prospects: undefined,
  });
});

test('a hint is the move of hard, and the other source is second to a take', () => {
  const seen = holding('Ks Kh 2d 4c 6s 8h 9d', { top: 'Kd' });
  expect(advise(seen)).toMatchObject({
    move: computer('hard')(seen),
    reason: 'takeMelds',
    second: { move: parseMove('stock') },
  });
  expect(advise(seen).second.cost).toBeGreaterThan(0.015);
});
