// What the host serves to a browser. `test/browser` has the page itself.

import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pageSize } from '../../scripts/page-size.ts';
import { DICE } from '../../src/games/dice/game.ts';
import { readAsset } from '../../src/worker/assets.ts';
import { serve } from './sockets.ts';

test('any code gets the same page, with a strict policy and no referrer', async () => {
  const { address } = await serve({ game: DICE });
  const answers = await Promise.all([address(), new URL('AAA.', address())].map((at) => fetch(at)));
  const [right, wrong] = await Promise.all(answers.map((answer) => answer.text()));
  const { headers } = answers[0];
  const policy = headers.get('content-security-policy');
  expect(right).toBe(wrong);
  expect(policy).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(policy).not.toMatch(/unsafe|nonce|\*|:/);
  expect(headers.get('referrer-policy')).toBe('no-referrer');
});

test('only the listed files are served, and only to be read', async () => {
  const { address } = await serve({ game: DICE });
  const statusOf = async (path, options) => (await fetch(new URL(path, address()), options)).status;
  for (const file of readdirSync('dist/page'))
    expect(await statusOf(file)).toBe(file === 'files.json' ? 404 : 200);
  for (const path of ['settings.json', '..%2Fhackahtzee.cjs', '%2e%2e/worker.cjs', '%ff.js'])
    expect(await statusOf(path)).toBe(404);
  expect(await statusOf('page.js', { method: 'POST' })).toBe(405);
});

test('the page is at most 200 KB gzipped with any one game, and has the licences of what is in it', () => {
  const { shell, largestGame } = pageSize();
  expect(largestGame).toBeGreaterThan(shell + 20_000);
  expect(largestGame).toBeLessThan(200_000);
  const licences = String(Buffer.from(readAsset('page/LICENSES.txt')));
  expect(licences).toMatch(/^@use-gesture\/core [\s\S]*^react-dom /m);
  // Its patterns would stop an older Safari as it loads.
  expect(licences).not.toContain('string-width');
});

test('a video is served in parts, as Safari needs', async () => {
  const { address } = await serve({ game: DICE });
  const answer = await fetch(new URL('awake.mp4', address()), { headers: { range: 'bytes=4-7' } });
  expect([answer.status, answer.headers.get('content-range'), await answer.text()]).toEqual([
    206,
    `bytes 4-7/${readAsset('page/awake.mp4').length}`,
    'ftyp',
  ]);
});

test('a socket from another origin is refused, and one through a proxy is not', async () => {
  const host = await serve({ game: DICE });
  const from = (origin, headers) => host.knock(host.address(), { origin, headers });
  for (const origin of ['https://games.example', 'http://127.0.0.1:1', 'null'])
    await expect(from(origin)).rejects.toThrow('403');
  await from(new URL(host.address()).origin);
  await from('https://games.example', { host: 'games.example' });
  await from('https://games.example', { 'x-forwarded-host': 'games.example:443' });
});

test('a terminal is sent nothing that is meant for a page', async () => {
  const host = await serve({ game: DICE });
  const ana = await host.join('Ana');
  expect(new Set(ana.messages.map(({ type }) => type))).toEqual(new Set(['draw', 'welcome']));
});
