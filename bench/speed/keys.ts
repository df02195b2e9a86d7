import { setTimeout as pause } from 'node:timers/promises';
import { Pty } from '../../scripts/pty.ts';
import { range } from '../../src/core/lists.ts';
import { CHINCHON } from '../../src/games/chinchon/game.ts';
import {
  againstNode,
  homeWith,
  median,
  playedByPeople,
  type Row,
  SIX,
  SOLO,
  spread,
  timeKey,
  timeStart,
  usageOf,
} from './measure.ts';

export async function firstFrame(): Promise<Row[]> {
  return [
    [
      'First frame of a dice game, against `node -e 0`',
      await againstNode(() => timeStart(SOLO, 'Esc menu')),
    ],
  ];
}

/** Six keys a turn, typed 20 ms after each frame, so the coach is at work throughout. */
export async function timeTurns(pty: Pty, turns: number): Promise<number[]> {
  const turn: [string, string | RegExp][] = [
    ['l', '2 rolls left'],
    ['1', 'FROZEN'],
    ['3', /FROZEN +FROZEN/],
    ['l', '1 roll left'],
    ['\t', 'Enter writes'],
    ['\r', '3 rolls left'],
  ];
  const times: number[] = [];
  await pty.until('3 rolls left');
  for (const [key, expected] of range(turns).flatMap(() => turn)) {
    await pause(20);
    times.push(await timeKey(pty, key, expected));
  }
  await pty.close();
  return times;
}

export async function keys(): Promise<Row[]> {
  const times: number[] = [];
  for (const _ of range(10)) times.push(...(await timeTurns(new Pty(SOLO), 12)));
  return [['A key, alone at 80×24: median / 99th', spread(times, 0.99)]];
}

export async function fullWindow(): Promise<Row[]> {
  const times: number[] = [];
  for (const _ of range(2))
    times.push(...(await timeTurns(new Pty(SIX, { columns: 160, rows: 48 }), 77)));
  return [['A key, with six cards at 160×48: median / 99th', spread(times, 0.99)]];
}

function matchAtHand(hand: number): string {
  const record = playedByPeople(CHINCHON, ['Ana', 'Luis'], { limit: 3000 });
  const starts = [
    0,
    ...record.moves.flatMap((move, index) => (move === 'deal' ? [index + 1] : [])),
  ];
  return JSON.stringify({ ...record, moves: record.moves.slice(0, starts[hand - 1]) });
}

/** Both matches are open at once and take turns, so that a busy machine slows both alike. */
export async function longMatch(): Promise<Row[]> {
  const times: number[][] = [[], []];
  const saves = [1, 100].map(matchAtHand);
  for (const _ of range(5)) {
    const tables = saves.map(
      (save) => new Pty(['resume'], { home: homeWith({ 'games/match.json': save }) }),
    );
    for (const pty of tables) await pty.until('Pass the keyboard');
    for (const _ of range(30)) {
      for (const [place, pty] of tables.entries()) {
        // Alone, this Enter would be taken for a slip of the one that discarded.
        await pty.type('x\r', 'M stock');
        times[place].push(await timeKey(pty, 'm', 'Enter discard'));
        // Throwing the first card keeps the hand poor, so that no cut comes up to ask about.
        await pty.type('1', '┗━━1');
        times[place].push(await timeKey(pty, '\r', 'show my cards'));
      }
    }
    for (const pty of tables) await pty.close();
  }
  return [
    [
      'A Chinchón move, in hand 1 / hand 100',
      `${times.map((each) => median(each).toFixed(1)).join(' / ')} ms`,
    ],
  ];
}

export async function idle(): Promise<Row[]> {
  const pty = new Pty([...SOLO, '--no-animation']);
  await pty.type('l', /2 rolls left[\s\S]*\d%/);
  const used: number[] = [];
  for (const _ of range(2)) {
    const before = usageOf(pty).cpu;
    await pause(30_000);
    used.push(usageOf(pty).cpu - before);
  }
  await pty.close();
  return [['CPU while waiting for a key, in each of two half minutes', `${used.join(' / ')} ms`]];
}
