import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { createKeyboard } from '../../src/terminal/keyboard.ts';

/** Sends each chunk as one read, and gives the first `count` keys with their arrivals. */
function type(chunks, count) {
  return new Promise((resolve) => {
    const stdin = new PassThrough();
    const keys = [];
    const note = (key) => keys.push({ key, ...keyboard.arrival() }) === count && resolve(keys);
    const keyboard = createKeyboard(stdin, ({ name }) => note(name));
    keyboard.stream.on('readable', () => note(keyboard.stream.read()));
    for (const chunk of chunks) stdin.emit('data', chunk);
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
    { key: '\x1b' },
    { key: 'q' },
    { key: '\x1b[A' },
  ]);
});
