import { expect, test } from 'vitest';
import { worstFirst } from '../../src/core/verdict.ts';

test('mistakes go by grade and then cost, and an unknown cost is not taken for zero', () => {
  const inOrder = [
    { grade: 'blunder', cost: undefined },
    { grade: 'blunder', cost: 0.2 },
    { grade: 'blunder', cost: 0 },
    { grade: 'bad', cost: undefined },
  ];
  expect(inOrder.toReversed().sort(worstFirst)).toEqual(inOrder);
});
