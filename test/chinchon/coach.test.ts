import { expect, test } from 'vitest';
import { reasonFor } from '../../src/chinchon/coach.ts';
import { parseMove } from '../../src/chinchon/moves.ts';
import { dealt, ownView } from './table.ts';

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
