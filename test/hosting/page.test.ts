// What the host serves and says to a browser. `test/browser` has the page itself.

import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { sum } from '../../src/core/lists.ts';
import { DICE } from '../../src/games/dice/game.ts';
import { PAGE_FILES } from '../../src/hosting/net/page-server.ts';
import { readAsset } from '../../src/worker/assets.ts';
import { serve, until } from './sockets.ts';

const PHONE = { size: { columns: 40, rows: 28 }, browser: { touch: true } };
const ARRIVAL = { at: 0, burst: false, repeated: false };

test('any code gets the same page, with a strict policy and no referrer', async () => {
  const { address } = await serve({ game: DICE });
  const answers = await Promise.all([address(), new URL('AAA.', address())].map((at) => fetch(at)));
  const [right, wrong] = await Promise.all(answers.map((answer) => answer.text()));
  const { headers } = answers[0];
  const policy = headers.get('content-security-policy');
  const [, nonce] = /'nonce-(\w+)'/.exec(policy);
  expect(right.replace(nonce, '')).toBe(wrong.replace(/(?<=nonce=")\w+/, ''));
  expect(wrong).not.toContain(nonce);
  expect(policy).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(policy).not.toMatch(/unsafe|\*|http/);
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

test('the page is at most 200 KB gzipped, and has the licences of its font and of xterm.js', () => {
  const files = [...PAGE_FILES.keys()].map((file) => readAsset(`page/${file}`));
  expect(sum(files.map((file) => gzipSync(file).length))).toBeLessThan(200_000);
  expect(String(Buffer.from(files.at(-1)))).toMatch(/xterm\.js authors[\s\S]*Bitstream Vera/);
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
  const host = await serve({ game: DICE, seed: 'a' });
  const ana = await host.join('Ana', PHONE);
  await host.type('\r');
  await ana.type('l\t');
  const { moves } = host.saved().record;
  const press = (name) => {
    ana.send({ type: 'button', name, arrival: ARRIVAL });
    return ana.catchUp().then(() => host.saved().record.moves.length - moves.length);
  };
  const { buttons } = ana.of('controls').at(-1).controls;
  expect(await press('Write 50 in Yahtzee')).toBe(0);
  expect(await press(buttons.find(({ name }) => name.startsWith('Write')).name)).toBe(1);
});

test('a name from the page’s field is cleaned as a typed one is', async () => {
  const host = await serve({ game: DICE });
  const guest = await host.join(undefined, PHONE);
  expect(guest.of('controls').at(-1).controls.form).toMatchObject({ isRefusal: false });
  guest.send({ type: 'typing', typed: 'Begoña de la Fu' });
  await guest.catchUp();
  expect(guest.of('controls').at(-1).controls.form.request).toContain('too long');
  guest.send({ type: 'name', typed: ' \x1b\x07Begoña de la Fuente ' });
  await guest.catchUp();
  expect(host.table.list().players).toEqual(['Begoña de la F']);
});

test('a phone that is turned while it waits at the door is drawn for at its new size', async () => {
  const host = await serve({ game: DICE });
  const guest = await host.knock();
  guest.hello({ name: 'Ana', ...PHONE, size: { columns: 20, rows: 10 } });
  guest.send({ type: 'size', size: PHONE.size });
  await until(() => guest.bytes().length > 1);
  await guest.catchUp();
  expect(guest.bytes()).not.toContain('Needs');
  expect(guest.bytes()).toContain('Lobby');
});

test('a terminal is sent nothing that is meant for a page', async () => {
  const host = await serve({ game: DICE });
  const ana = await host.join('Ana');
  expect(new Set(ana.messages.map(({ type }) => type))).toEqual(new Set(['draw', 'welcome']));
});
