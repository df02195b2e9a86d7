import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { shuffle, stream } from '../../src/core/random.ts';

test('the first die of neighbouring streams is fair', () => {
  const counts = Array(36).fill(0);
  for (const seed of range(36_000)) {
    const [first, second] = [1, 2].map((round) => stream(String(seed), `roll/0/${round}/3`)(0, 5));
    counts[first * 6 + second]++;
  }
  const chiSquared = counts.reduce((total, count) => total + (count - 1000) ** 2 / 1000, 0);
  // 35 degrees of freedom pass 67 once in a thousand.
  expect(chiSquared).toBeLessThan(67);
});

test('a shuffle reaches every order equally', () => {
  const random = stream('seed', 'shuffles');
  const counts = new Map();
  for (const _ of range(6000)) {
    const order = shuffle([1, 2, 3], random).join();
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(100);
});
