import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newHome } from '../../scripts/pty.ts';
import { createDebugLog } from '../../src/storage/logs.ts';
import { stillHome } from '../support/fixtures.ts';
import { start } from '../support/program.ts';

const logIn = (home) => join(home, 'debug.log');

test('HACKAHTZEE_DEBUG logs every key and every action, with its result', async () => {
  const env = { HACKAHTZEE_DEBUG: '1' };
  const pty = await start('dice --players Ana --no-animation', 'Round 1', {
    home: stillHome(),
    env,
  });
  await pty.type('1', 'Roll the dice first');
  await pty.type('l', '2 rolls left');
  await pty.type('\t', 'Enter writes');
  const entries = readFileSync(logIn(pty.home), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(entries.slice(0, 5)).toMatchObject([
    { key: '1', screen: 'dice' },
    { key: '1', result: 'refused', notice: expect.stringContaining('Roll the dice first') },
    { key: 'l', screen: 'dice' },
    { action: 'move', move: 'roll', seat: 0, result: 'done' },
    { key: 'l', result: 'done' },
  ]);
});

test('without it nothing is logged, and a log that cannot be written stops nothing', () => {
  const home = newHome();
  createDebugLog(home, {})({ key: 'l' });
  expect(existsSync(logIn(home))).toBe(false);
  mkdirSync(logIn(home));
  expect(() => createDebugLog(home, { HACKAHTZEE_DEBUG: '1' })({ key: 'l' })).not.toThrow();
});
