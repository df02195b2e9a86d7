// What the host serves to a browser, and the screens that it draws for one. `test/browser` has the page itself.

import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { sum } from '../../src/core/lists.ts';
import { CHINCHON } from '../../src/games/chinchon/game.ts';
import { DICE } from '../../src/games/dice/game.ts';
import { PAGE_FILES } from '../../src/hosting/net/page-server.ts';
import { readAsset } from '../../src/worker/assets.ts';
import { finishGame } from './screens.ts';
import { serve, until } from './sockets.ts';

const PHONE = { size: { columns: 40, rows: 28 }, browser: { touch: true } };
const ARRIVAL = { at: 0, burst: false, repeated: false };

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
  for (const file of PAGE_FILES.keys()) expect(await statusOf(file)).toBe(200);
  for (const path of ['settings.json', '..%2Fhackahtzee.cjs', '%2e%2e/worker.cjs', '%ff.js'])
    expect(await statusOf(path)).toBe(404);
  expect(await statusOf('page.js', { method: 'POST' })).toBe(405);
});

test('the page is at most 200 KB gzipped, and has the licences of what is in it', () => {
  const files = [...PAGE_FILES.keys()].map((file) => readAsset(`page/${file}`));
  expect(sum(files.map((file) => gzipSync(file).length))).toBeLessThan(200_000);
  const licences = String(Buffer.from(files.at(-1)));
  expect(licences).toMatch(/^react-dom [\s\S]*Bitstream Vera/m);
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

test('a button that is no longer there does nothing', async () => {
  const host = await serve({ game: CHINCHON, seed: 'a' });
  const ana = await host.browse('Ana');
  await host.join('Bo');
  await host.type('\r');
  await ana.ask({ type: 'button', name: 'Discard A♣', arrival: ARRIVAL });
  expect(host.saved().record.moves).toEqual([]);
  await ana.ask({ type: 'button', name: 'Take from the stock', arrival: ARRIVAL });
  expect(host.saved().record.moves).toEqual(['stock']);
});

test('a phone that is turned while it waits at the door is drawn for at its new size', async () => {
  const host = await serve({ game: CHINCHON, players: ['Bo', 'Cy'] });
  await host.type('\r');
  const guest = await host.knock();
  guest.hello({ name: 'Ana', ...PHONE, size: { columns: 20, rows: 10 } });
  guest.send({ type: 'size', size: PHONE.size });
  await until(() => guest.of('frame').length > 0);
  expect(guest.of('frame')[0].frame).toMatchObject({ columns: 40, lines: { length: 28 } });
});

test('a review is drawn only of a finished game, and ends when it is closed', async () => {
  const host = await serve({ game: DICE });
  const ana = await host.browse('Ana');
  await host.type('\r');
  await ana.ask({ type: 'review' });
  expect([ana.view().isHostDrawn, ana.of('frame')]).toEqual([false, []]);
  finishGame(host.table);
  await ana.ask({ type: 'review' });
  expect([ana.view().isHostDrawn, JSON.stringify(ana.of('frame'))]).toEqual([
    true,
    expect.stringContaining('Review'),
  ]);
  await ana.type('Escape');
  expect(ana.view().isHostDrawn).toBe(false);
});

test('a terminal is sent nothing that is meant for a page', async () => {
  const host = await serve({ game: DICE });
  const ana = await host.join('Ana');
  expect(new Set(ana.messages.map(({ type }) => type))).toEqual(new Set(['draw', 'welcome']));
});
