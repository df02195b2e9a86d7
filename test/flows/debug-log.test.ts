import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { newHome } from '../../scripts/pty.ts';
import { formatCard } from '../../src/games/chinchon/rules/cards.ts';
import { codeIn } from '../../src/hosting/net/address.ts';
import { newSecret } from '../../src/hosting/net/codes.ts';
import { prove } from '../../src/hosting/net/proof.ts';
import { PROTOCOL } from '../../src/hosting/net/protocol.ts';
import { createDebugLog } from '../../src/storage/logs.ts';
import { stillHome } from '../support/fixtures.ts';
import { host, start } from '../support/program.ts';

const logIn = (home) => join(home, 'debug.log');
const entriesIn = (home) =>
  readFileSync(logIn(home), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Joins as a phone's page does, and keeps all that it is sent. */
async function phoneAt(address, name) {
  const socket = new WebSocket(address);
  onTestFinished(() => socket.terminate());
  const phone = { secrets: [], send: (message) => socket.send(JSON.stringify(message)) };
  socket.on('message', (data) => {
    const { type, nonce, view } = JSON.parse(data);
    if (type === 'view') phone.game = view.game;
    if (type !== 'nonce') return;
    const proof = prove(newSecret(), undefined, nonce, codeIn(address));
    phone.secrets.push(nonce, proof.key, proof.signature);
    phone.send({ type: 'proof', ...proof });
  });
  phone.until = async (isSo) => {
    while (!isSo()) await once(socket, 'message');
  };
  await once(socket, 'open');
  phone.send({ type: 'hello', protocol: PROTOCOL, name, page: 'guest', settings: {} });
  return phone;
}

test('HACKAHTZEE_DEBUG logs every key and every action, with its result', async () => {
  const env = { HACKAHTZEE_DEBUG: '1' };
  const pty = await start('dice --players Ana --no-animation', 'Round 1', {
    home: stillHome(),
    env,
  });
  await pty.type('1', 'Roll the dice first');
  await pty.type('l', '2 rolls left');
  await pty.type('\t', 'Enter writes');
  const entries = entriesIn(pty.home).filter(({ key, action }) => key || action);
  expect(entries.slice(0, 5)).toMatchObject([
    { key: '1', screen: 'dice' },
    { key: '1', result: 'refused', notice: expect.stringContaining('Roll the dice first') },
    { key: 'l', screen: 'dice' },
    { action: 'move', move: 'roll', seat: 0, result: 'done' },
    { key: 'l', result: 'done' },
  ]);
});

test('it follows a tap from the phone to the save and to every screen, and holds no secret', async () => {
  const seed = 'a-secret-seed';
  const table = await host(`chinchon --seed ${seed}`, { env: { HACKAHTZEE_DEBUG: '1' } });
  const ana = await phoneAt(table.address, 'Ana');
  await table.until('Ana');
  const bo = await start(`join ${table.address} --name Bo`, 'You are Bo');
  await table.type('\r', "Ana's turn");
  await bo.until("Ana's turn");
  await ana.until(() => ana.game);
  const { positionId, table: seen } = ana.game;
  const hand = seen.view.hand.map(formatCard);
  ana.send({ type: 'move', move: `discard ${hand[0]}`, positionId });
  ana.send({ type: 'move', move: 'stock', positionId });
  await Promise.all([table.until(/\b32\b/), bo.until(/\b32\b/)]);

  const entries = entriesIn(table.home);
  const tap = entries.slice(entries.findIndex(({ message }) => message === 'move'));
  expect(tap.slice(0, 6)).toMatchObject([
    { from: '#1 Ana', message: 'move', positionId },
    { action: 'move', seat: 0, result: 'takeFirst' },
    { to: '#1 Ana', message: 'refused' },
    { from: '#1 Ana', message: 'move', positionId },
    { action: 'move', move: 'stock', seat: 0, result: 'done' },
    { saved: readdirSync(join(table.home, 'games'))[0] },
  ]);
  expect(tap.slice(6).map(({ to, message }) => `${message} to ${to}`)).toEqual(
    expect.arrayContaining(['view to #1 Ana', 'draw to #2 Bo', 'draw to this terminal']),
  );
  const told = JSON.stringify(entries.map(({ time, saved, ...rest }) => rest));
  for (const secret of [seed, codeIn(table.address), ...ana.secrets, ...hand])
    expect(told).not.toContain(secret);
});

test('without it nothing is logged, and a log that cannot be written stops nothing', () => {
  const home = newHome();
  createDebugLog(home, {})({ key: 'l' });
  expect(existsSync(logIn(home))).toBe(false);
  mkdirSync(logIn(home));
  expect(() => createDebugLog(home, { HACKAHTZEE_DEBUG: '1' })({ key: 'l' })).not.toThrow();
});
