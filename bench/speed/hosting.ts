// A hosted table on loopback. The host and each guest are the built program, in a terminal each.

import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { newHome, PROGRAM, Pty } from '../../scripts/pty.ts';
import { range } from '../../src/core/lists.ts';
import { codeIn } from '../../src/hosting/net/address.ts';
import { connect } from '../../src/hosting/net/client.ts';
import { prove } from '../../src/hosting/net/proof.ts';
import { PROTOCOL } from '../../src/hosting/net/protocol.ts';
import { timeTurns } from './keys.ts';
import { homeWith, type Row, spread, timeKey, usageOf } from './measure.ts';
import { boxFor } from './memory.ts';

const NAMES = ['Ana', 'Begoña', 'Carlos', 'Dani', 'Eva', 'Marta'];

interface Table {
  readonly host: Pty;
  readonly address: string;
  readonly guests: readonly Pty[];
}

/** A dice table whose host has no seat, with so many guests in its lobby. */
export async function openTable(count: number, settings = {}, command?: string[]): Promise<Table> {
  const host = new Pty(['host', 'dice', '--listen', '127.0.0.1:0'], { command });
  await host.until('Lobby');
  const [address] = /http:\S+/.exec(host.screen) ?? [''];
  const guests: Pty[] = [];
  for (const name of NAMES.slice(0, count)) {
    const home = homeWith({ 'settings.json': JSON.stringify(settings) });
    guests.push(new Pty(['join', address, '--name', name], { home }));
    await host.until(name);
  }
  return { host, address, guests };
}

const close = ({ host, guests }: Table): Promise<unknown> =>
  Promise.all([...guests, host].map((pty) => pty.close()));

/** Milliseconds from a guest's key to the last of the guests' screens that shows it. */
async function timeMove(
  { guests }: Table,
  mover: Pty,
  key: string,
  expected: string | RegExp,
): Promise<number> {
  const began = performance.now();
  mover.process.write(key);
  const shown = guests.map((pty) => pty.until(expected).then(() => pty.wroteAt));
  return Math.max(...(await Promise.all(shown))) - began;
}

export async function guestKeys(): Promise<Row[]> {
  const [alone, cursor, moves]: number[][] = [[], [], []];
  for (const _ of range(4)) {
    const table = await openTable(1);
    table.host.process.write('\r');
    alone.push(...(await timeTurns(table.guests[0], 12)));
    await table.host.close();
  }
  const table = await openTable(6);
  table.host.process.write('\r');
  for (const turn of range(72)) {
    const mover = table.guests[turn % 6];
    await mover.until('Your turn');
    // A roll's dice tumble for a quarter of a second, and the next key comes after that.
    for (const [key, expected, wait] of [
      ['l', '2 rolls left', 300],
      ['1', '❄', 50],
    ] as const) {
      moves.push(await timeMove(table, mover, key, expected));
      await pause(wait);
    }
    cursor.push(await timeKey(mover, '\t', 'Enter write'));
    await pause(50);
    moves.push(await timeMove(table, mover, '\r', '3 rolls left'));
    await pause(50);
  }
  await close(table);
  return [
    ["A guest's key, alone at a table: median / 99th", spread(alone, 0.99)],
    [
      "A guest's key that moves their cursor, among six guests: median / 95th",
      spread(cursor, 0.95),
    ],
    ['A move, to the last of six guests: median / 95th', spread(moves, 0.95)],
  ];
}

export async function guestMemory(): Promise<Row[]> {
  const table = await openTable(6, { coach: true });
  const { host, guests } = table;
  for (const game of range(5)) {
    await host.type(game === 0 ? '\r' : 'r', '3 rolls left');
    for (const turn of range(13 * 6)) {
      const guest = guests[(turn + game) % 6];
      const box = boxFor(game, turn, 6, 13);
      await guest.until('Your turn');
      await guest.type('l', /2 rolls left[\s\S]*A apply/);
      guest.process.write(`\t${box}\r`);
      await guest.until(() => !guest.screen.includes('Your turn'));
    }
    await host.until('rematch');
  }
  const { peak } = usageOf(host);
  await close(table);
  return [
    ["The host's peak memory over 5 games of six guests, with hints", `${peak.toFixed(0)} MB`],
  ];
}

/** Makes the host write down what it holds after a full collection, whenever it gets SIGURG. */
const probe = (file: string): string => `process.on('SIGURG', () => {
  gc();
  require('fs').writeFileSync(${JSON.stringify(file)}, JSON.stringify(process.memoryUsage()));
});`;

export async function reconnections(): Promise<Row[]> {
  const [script, report] = ['probe.cjs', 'memory.json'].map((name) => join(newHome(), name));
  writeFileSync(script, probe(report));
  const table = await openTable(5, {}, [process.execPath, '--expose-gc', '-r', script, PROGRAM]);

  /** The sixth guest comes, waits for the game to be drawn, and leaves. */
  function visit(): Promise<unknown> {
    const size = { columns: 80, rows: 24 };
    const hello = {
      type: 'hello',
      protocol: PROTOCOL,
      name: NAMES[5],
      size,
      settings: {},
    } as const;
    const connection = connect(
      new URL(table.address),
      () => hello,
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
    await pause(1000);
    rmSync(report, { force: true });
    table.host.process.kill('SIGURG');
    while (!existsSync(report)) await pause(200);
    const { rss, heapUsed, external } = JSON.parse(readFileSync(report, 'utf8'));
    return `${((heapUsed + external) / 2 ** 20).toFixed(1)} / ${(rss / 2 ** 20).toFixed(0)} MB`;
  }

  const rows: Row[] = [
    ["The host's memory after 300 reconnections: in use / resident", await heldAfter(300)],
    ['After 1,000 more', await heldAfter(1000)],
    ['After another 1,000', await heldAfter(1000)],
  ];
  await close(table);
  return rows;
}
