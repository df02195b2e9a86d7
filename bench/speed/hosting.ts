// A hosted table on loopback. The host and each guest are the built program, in a terminal each.

import { setTimeout as pause } from 'node:timers/promises';
import { type Options, Pty } from '../../scripts/pty.ts';
import { range } from '../../src/core/lists.ts';
import { timeTurns } from './keys.ts';
import { homeWith, type Row, spread, timeKey, usageOf } from './measure.ts';
import { boxFor } from './memory.ts';

export const NAMES = ['Ana', 'Begoña', 'Carlos', 'Dani', 'Eva', 'Marta'];

export interface Table {
  readonly host: Pty;
  readonly address: string;
  readonly guests: readonly Pty[];
}

/** A table whose host has no seat. */
export async function emptyTable(args: string, options?: Options): Promise<Omit<Table, 'guests'>> {
  const host = new Pty(['host', ...args.split(' '), '--listen', '127.0.0.1:0'], options);
  await host.until('Lobby');
  return { host, address: /http:\S+/.exec(host.screen)?.[0] ?? '' };
}

/** A dice table, with so many guests in its lobby. */
export async function openHostedTable(
  count: number,
  settings = {},
  options?: Options,
): Promise<Table> {
  const { host, address } = await emptyTable('dice', options);
  const guests: Pty[] = [];
  for (const name of NAMES.slice(0, count)) {
    const home = homeWith({ 'settings.json': JSON.stringify(settings) });
    guests.push(new Pty(['join', address, '--name', name], { home }));
    await host.until(name);
  }
  return { host, address, guests };
}

export const close = ({ host, guests }: Table): Promise<unknown> =>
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
    const table = await openHostedTable(1);
    table.host.process.write('\r');
    alone.push(...(await timeTurns(table.guests[0], 12)));
    await table.host.close();
  }
  const table = await openHostedTable(6);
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
  const table = await openHostedTable(6, { coach: true });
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
