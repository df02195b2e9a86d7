import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { readKeyboard } from '../../src/terminal/keyboard.ts';

/** Sends each chunk of bytes as one read, and gives the first `count` keys with their arrivals. */
function type(chunks, count) {
  return new Promise((resolve) => {
    const stdin = new PassThrough();
    const keys = [];
    readKeyboard(stdin, ({ text, name }, arrival) => {
      keys.push({ key: text ?? name, ...arrival });
      if (keys.length === count) resolve(keys);
    });
    for (const chunk of chunks) stdin.write(Buffer.from(chunk, 'latin1'));
  });
}

test('a key knows when it came, and whether alone, however long it waited in the queue', async () => {
  const keys = await type(['ll\x15', 'l', '\x1b'], 5);
  expect(keys.map(({ burst }) => burst)).toEqual([true, true, true, false, false]);
  expect(keys[2].at).toBe(keys[0].at);
  expect(keys[3].at).toBeGreaterThan(keys[2].at);
});

test('Esc and a key are a chord in one read, and two keys in two', async () => {
  expect(await type(['\x1bq', '\x1b', 'q', '\x1b', '[A'], 4)).toMatchObject([
    { key: 'Unknown' },
    { key: 'Escape' },
    { key: 'q' },
    { key: 'Up' },
  ]);
});

test('a read of nothing but one key, repeated, is told from a script', async () => {
  const keys = await type(['\r\r', '\rm', '\r'], 5);
  expect(keys.map(({ repeated }) => repeated)).toEqual([true, true, false, false, false]);
});

test('a letter is whole wherever the reads split its bytes', async () => {
  expect(await type(['\xc3', '\xb1\xc3', '\xa9'], 2)).toMatchObject([{ key: 'ñ' }, { key: 'é' }]);
});
