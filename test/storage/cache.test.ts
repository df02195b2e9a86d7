import { randomBytes } from 'node:crypto';
import { readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newHome } from '../../scripts/pty.ts';
import { createCache } from '../../src/storage/cache.ts';

test('what is kept is read back, but not by another version', () => {
  const home = newHome();
  createCache(home, () => '1').write('card', 'part', Uint8Array.of(1, 2, 3));
  const [same, other] = ['1', '2'].map((version) => createCache(home, () => version));
  expect([same.list('card'), [...same.read('card', 'part')]]).toEqual([['part'], [1, 2, 3]]);
  expect(other.list('card')).toEqual([]);
  expect(() => other.read('card', 'part')).toThrow('ENOENT');
});

test('at its limit the oldest subject goes, and one that alone is too large is refused', () => {
  const home = newHome();
  const cache = createCache(home, () => '1', 1000);
  const write = (subject, name) => cache.write(subject, name, randomBytes(400));
  write('old', 'a');
  const [folder] = readdirSync(join(home, 'cache'));
  utimesSync(join(home, 'cache', folder, 'a'), 1, 1);
  expect([write('newer', 'a'), write('newest', 'a')]).toEqual([true, true]);
  expect(['old', 'newer', 'newest'].map(cache.list)).toEqual([[], ['a'], ['a']]);
  expect([write('newest', 'b'), write('newest', 'c')]).toEqual([true, false]);
});

test('a disk that refuses is no error', () => {
  const home = newHome();
  writeFileSync(join(home, 'cache'), '');
  expect(createCache(home, () => '1').write('card', 'part', Uint8Array.of(1))).toBe(false);
});
