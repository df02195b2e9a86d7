import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Draws a whole number from `low` to `high`, both included. */
export type Random = (low: number, high: number) => number;

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

function hash(text: string): number[] {
  let a = 1;
  let b = 2;
  for (let i = 0; i < text.length; i++) {
    a = scramble(a + text.charCodeAt(i));
    b = scramble(b + a);
    a ^= b >>> 7;
  }
  return [scramble(a), scramble(b), scramble(a + b), scramble(a - b) | 1];
}

/**
 * A generator for one purpose, such as one roll. It gives the same numbers whatever else has been
 * drawn from the seed. Saves hold only seeds and moves, so changing this or `shuffle` would change
 * every saved game.
 */
export function stream(seed: string, purpose: string): Random {
  const generator = xoroshiro128plusFromState(hash(`${seed}/${purpose}`));
  return (low, high) => uniformInt(generator, low, high);
}

export function shuffle<T>(items: readonly T[], random: Random): T[] {
  const shuffled = items.slice();
  for (let last = shuffled.length - 1; last > 0; last--) {
    const other = random(0, last);
    const item = shuffled[last];
    shuffled[last] = shuffled[other];
    shuffled[other] = item;
  }
  return shuffled;
}
