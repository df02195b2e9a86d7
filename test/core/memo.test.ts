import { expect, test } from 'vitest';
import { memoize } from '../../src/core/memo.ts';

test('a memo works each key out once, and starts afresh when it is full', () => {
  const asked = [];
  const twice = memoize((number) => asked.push(number) && 2 * number, 2);
  expect([1, 2, 1, 3, 1].map((number) => twice(number))).toEqual([2, 4, 2, 6, 2]);
  expect(asked).toEqual([1, 2, 3, 1]);
});
