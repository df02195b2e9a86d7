// What a host holds on to, as guests come and go and as the games change.

import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { PROGRAM, type Pty } from '../../scripts/pty.ts';
import { range } from '../../src/core/lists.ts';
import { codeIn } from '../../src/hosting/net/address.ts';
import { connect } from '../../src/hosting/net/client.ts';
import { prove } from '../../src/hosting/net/proof.ts';
import { PROTOCOL } from '../../src/hosting/net/protocol.ts';
import { close, NAMES, openHostedTable, type Table } from './hosting.ts';
import { homeWith, type Row } from './measure.ts';

/** Makes the host write down what it holds after a full collection, whenever it gets SIGURG. */
const PROBE = `process.on('SIGURG', () => {
  gc();
  require('fs').writeFileSync(__dirname + '/memory.json', JSON.stringify(process.memoryUsage()));
});`;

function openProbedTable(guests: number, settings = {}): Promise<Table> {
  // A low limit keeps a match to a hand or two.
  const home = homeWith({ 'settings.json': '{"limit": 10}' });
  const probe = join(home, 'probe.cjs');
  writeFileSync(probe, PROBE);
  return openHostedTable(guests, settings, {
    home,
    command: [process.execPath, '--expose-gc', '-r', probe, PROGRAM],
  });
}

async function heldBy(host: Pty): Promise<string> {
  const report = join(host.home, 'memory.json');
  await pause(1000);
  rmSync(report, { force: true });
  host.process.kill('SIGURG');
  while (!existsSync(report)) await pause(200);
  const { rss, heapUsed, external } = JSON.parse(readFileSync(report, 'utf8'));
  return `${((heapUsed + external) / 2 ** 20).toFixed(1)} / ${(rss / 2 ** 20).toFixed(0)} MB`;
}

export async function reconnections(): Promise<Row[]> {
  const table = await openProbedTable(5);

  /** The sixth guest comes, waits for the game to be drawn, and leaves. */
  function visit(): Promise<unknown> {
    const size = { columns: 80, rows: 24 };
    const connection = connect(
      new URL(table.address),
      () => ({ type: 'hello', protocol: PROTOCOL, name: NAMES[5], size, settings: {} }),
      (nonce) => prove(NAMES[5], undefined, nonce, codeIn(table.address)),
      (message) => {
        if (message.type !== 'draw') return;
        if (message.bytes.includes('start')) table.host.process.write('\r');
        else if (message.bytes.includes('rolls left')) connection.send({ type: 'leave' });
      },
    );
    return connection.ended;
  }

  async function heldAfter(visits: number): Promise<string> {
    for (const _ of range(visits))
      if ((await visit()) !== 'left') throw new Error('A visit failed');
    return heldBy(table.host);
  }

  const rows: Row[] = [
    ["The host's memory after 300 reconnections: in use / resident", await heldAfter(300)],
    ['After 1,000 more', await heldAfter(1000)],
    ['After another 1,000', await heldAfter(1000)],
  ];
  await close(table);
  return rows;
}

/** The key for the first of these that a guest's footer offers. They follow the coach throughout. */
const KEYS = [
  ['A apply', 'a'],
  ['H hint', 'h'],
  ['L roll', 'l'],
  ['Enter show the hands', '\r'],
  ['Enter next hand', '\r'],
];

async function playToTheEnd({ host, guests }: Table): Promise<void> {
  while (!host.screen.includes('rematch')) {
    for (const guest of guests) {
      const { screen, lines } = guest;
      const key = KEYS.find(([offer]) => lines[lines.length - 1].includes(offer))?.[1];
      // A second Enter that came at once would be taken for a slip.
      if (key === '\r') await pause(750);
      if (key && guest.screen === screen) await guest.type(key, () => guest.screen !== screen);
    }
    await pause(25);
  }
}

export async function evening(): Promise<Row[]> {
  const table = await openProbedTable(3, { animation: false });
  const { host } = table;
  const rows: Row[] = [];
  for (const game of range(50)) {
    await host.type(`g${game % 2 === 0 ? 'h' : 'c'}\r\r\r`, 'Esc lobby');
    await playToTheEnd(table);
    await host.type('\x1b', new RegExp(`${game + 1} games? played.*Esc close`, 's'));
    if (game === 9)
      rows.push([
        "The host's memory after 10 games, dice and cards by turns: in use / resident",
        await heldBy(host),
      ]);
    if (game === 29 || game === 49) rows.push([`After ${game + 1}`, await heldBy(host)]);
  }
  await close(table);
  return rows;
}
