import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { newHome, Pty } from '../../scripts/pty.ts';
import { range, sum } from '../../src/core/lists.ts';
import {
  againstNode,
  median,
  type Row,
  seconds,
  spread,
  timeKey,
  timeStart,
  usageOf,
} from './measure.ts';

const LUCKY = { name: 'Lucky', needs: { exactly: [1, 1, 6, 6, 6] }, pays: 40 };

/** Both have 15 boxes. The second has all that makes a card slower to solve. */
const CARDS = {
  usual: { from: 'yatzy', boxes: { 'full-house': { pays: 25 }, chance: null, lucky: LUCKY } },
  heavy: { from: 'yatzy', rolls: 4, yahtzeeBonus: 100 },
};

function gameOn(card: object, home = newHome()): { home: string; args: string[] } {
  const file = join(home, 'ours.json');
  writeFileSync(file, JSON.stringify(card));
  return { home, args: ['dice', '--players', 'Ana,Luis', '--rules', file, '--no-animation'] };
}

/** From starting the program, with the roll and the hint asked for as soon as there is a table. */
async function timeFirstHint({ home, args }: ReturnType<typeof gameOn>): Promise<number> {
  const began = performance.now();
  const pty = new Pty(args, { home });
  await pty.until('rolls left');
  await pty.type('lh', 'A apply');
  const time = pty.wroteAt - began;
  await pty.close();
  return time;
}

async function hintRows(name: keyof typeof CARDS): Promise<Row[]> {
  const [firsts, nexts]: number[][] = [[], []];
  for (const _ of range(5)) {
    const game = gameOn(CARDS[name]);
    firsts.push(await timeFirstHint(game));
    nexts.push(await timeFirstHint(game));
  }
  const figures = (times: number[]): string =>
    `${seconds(median(times))} / ${seconds(Math.max(...times))}`;
  return [
    [
      `The first hint on a new \`${name}\` card, from the start: median / slowest of 5`,
      figures(firsts),
    ],
    ['The same the next time', figures(nexts)],
  ];
}

export async function ownCard(): Promise<Row[]> {
  function firstFrame(): Promise<number> {
    const { home, args } = gameOn(CARDS.usual);
    return timeStart(args, 'rolls left', home);
  }
  return [
    ['The first frame on a new card, against `node -e 0`', await againstNode(firstFrame)],
    ...(await hintRows('usual')),
    ...(await hintRows('heavy')),
  ];
}

function megabytesIn(folder: string): number {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return sum(files.map((file) => statSync(join(folder, file)).size)) / 1e6;
}

const STUDYING = /% worked out/;

/** Freezes and hints are timed in the first turns, and then the book is left to be finished. */
async function studyRows(name: keyof typeof CARDS): Promise<Row[]> {
  const { home, args } = gameOn(CARDS[name]);
  const began = performance.now();
  const pty = new Pty(args, { home });
  await pty.until(STUDYING);
  const [keys, hints]: number[][] = [[], []];
  for (const turn of range(8)) {
    await pty.type('xl', /1-5 freeze/);
    await pause(500);
    for (const _ of range(5)) {
      keys.push(await timeKey(pty, '1', /FROZEN|❄/));
      keys.push(await timeKey(pty, '1', () => !/FROZEN|❄/.test(pty.screen)));
      await pause(100);
    }
    hints.push(await timeKey(pty, 'h', 'A apply'));
    await pty.type(`\x1b[B${1 + (turn >> 1)}\r`, () => !pty.screen.includes('A apply'));
  }
  await pty.until(/To win/, 3_600_000);
  const [time, { peak }] = [performance.now() - began, usageOf(pty)];
  await pty.close();
  return [
    [`While the \`${name}\` card's book is made, a key: median / 95th`, spread(keys, 0.95)],
    ['A hint: median / slowest', spread(hints, 1)],
    [
      'The whole book: time, peak memory and disk',
      `${(time / 1000).toFixed(0)} s, ${peak.toFixed(0)} MB, ${megabytesIn(join(home, 'cache')).toFixed(0)} MB`,
    ],
  ];
}

export const ownBook = (): Promise<Row[]> => studyRows('usual');
export const heavyBook = (): Promise<Row[]> => studyRows('heavy');
