// Usage: npm run bench [-- PART...], on Linux. The parts are the keys of PARTS below.
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { Pty } from '../scripts/pty.ts';
import { CHINCHON } from '../src/chinchon/game.ts';
import { range } from '../src/core/lists.ts';
import { newRecord } from '../src/core/record.ts';
import { playThrough } from '../src/core/simulate.ts';
import { emptyCard } from '../src/dice/scorecard.ts';
import { readAsset } from '../src/worker/assets.ts';
import { homeWith, median, quantile, timeCommand, timeKey, usageOf } from './measure.ts';
import { solvePlainly } from './plain-solver.ts';

type Row = [measure: string, measured: string, bar: string, goal: string];

const SOLO = ['dice', '--players', 'Ana', '--target', 'normal'];
const fixture = (name: string): string =>
  readFileSync(`test/fixtures/saves/v1/${name}.json`, 'utf8');

async function timeStart(args: string[], shown: string, home?: string): Promise<number> {
  const began = performance.now();
  const pty = new Pty(args, { home });
  await pty.until(shown);
  const time = pty.wroteAt - began;
  await pty.close();
  return time;
}

async function firstFrame(): Promise<Row[]> {
  const [bare, game]: number[][] = [[], []];
  for (const _ of range(21)) {
    const began = performance.now();
    const node = new Pty(['-e', '0'], { command: [process.execPath] });
    await new Promise((resolve) => node.process.onExit(resolve));
    bare.push(performance.now() - began);
    game.push(await timeStart(SOLO, 'Esc menu'));
  }
  const figures = `${(median(game) / median(bare)).toFixed(1)}× (${median(game).toFixed(0)} ms / ${median(bare).toFixed(0)} ms)`;
  return [['First frame of a dice game, against `node -e 0`', figures, '6×', '3×']];
}

/** Each game is a new process, typed from its first frame on, so the solver is at work throughout. */
async function keys(): Promise<Row[]> {
  const [times, bytes]: number[][] = [[], []];
  for (const _ of range(10)) {
    const pty = new Pty(SOLO);
    await pty.until('Esc menu');
    const step = async (key: string, expected: string | RegExp): Promise<void> => {
      await pause(20);
      times.push(await timeKey(pty, key, expected));
    };
    for (const round of range(12)) {
      await step('l', '2 rolls left');
      await step('1', 'FROZEN');
      await pause(20);
      const before = pty.output.length;
      times.push(await timeKey(pty, '3', /FROZEN +FROZEN/));
      bytes.push(Buffer.byteLength(pty.output.slice(before)));
      await step('l', '1 roll left');
      await step('\t', 'Enter writes');
      await step('\r', `Round ${round + 2} `);
    }
    await pty.close();
  }
  return [
    [
      'Key to frame while the solver runs, median / 99th',
      `${median(times).toFixed(1)} / ${quantile(times, 0.99).toFixed(1)} ms`,
      '12 / 35 ms',
      '4 / 16 ms',
    ],
    ['Bytes for a freeze key, median', String(median(bytes)), '600', '200'],
  ];
}

async function idle(): Promise<Row[]> {
  const pty = new Pty(SOLO);
  await pty.type('l', /2 rolls left[\s\S]*≈/);
  const used: number[] = [];
  for (const _ of range(3)) {
    const before = usageOf(pty).cpu;
    await pause(30_000);
    used.push(usageOf(pty).cpu - before);
  }
  await pty.close();
  return [
    [
      'CPU while waiting for a key, in each of three half minutes',
      `${used.join(' / ')} ms`,
      'none',
      '',
    ],
  ];
}

async function memory(): Promise<Row[]> {
  const pty = new Pty([...SOLO, '--no-animation'], {
    home: homeWith({ 'settings.json': '{"coach": true}' }),
  });
  const levels: string[] = [];
  for (const game of range(100)) {
    for (const round of range(13)) {
      await pty.until(`Round ${round + 1} `);
      await pty.type('l', 'A apply');
      await pty.type('\t\r', round < 12 ? '3 rolls left' : 'rematch');
    }
    if ([10, 50, 100].includes(game + 1)) levels.push(usageOf(pty).memory.toFixed(0));
    pty.output = '';
    pty.process.write('r');
  }
  const { peak } = usageOf(pty);
  await pty.close();
  return [
    [
      'Memory with the coach on, after 10 / 50 / 100 games',
      `${levels.join(' / ')} MB, peak ${peak.toFixed(0)}`,
      '200 MB',
      '120 MB',
    ],
  ];
}

async function solver(): Promise<Row[]> {
  const runs = range(11).map(() => timeCommand(['advise', 'dice']));
  const time = median(runs.map((run) => run.time));
  const began = performance.now();
  const expected = solvePlainly(emptyCard('hackahtzee'));
  const plain = performance.now() - began;
  if (expected.toFixed(6) !== '252.105175') throw new Error(`The plain solver found ${expected}`);
  return [
    [
      '`advise dice` from an empty card',
      `${(time / 1000).toFixed(2)} s, ${(plain / time).toFixed(0)}× as fast as the plain solver`,
      '0.9 s',
      '0.3 s',
    ],
    ['Its peak memory', `${median(runs.map((run) => run.memory)).toFixed(0)} MB`, '150 MB', ''],
  ];
}

async function chance(): Promise<Row[]> {
  const card = '7=20,8=20,9=25,10=30,11=40,12=50,13=20';
  const times = range(5).map(
    () =>
      timeCommand(['advise', 'dice', '--card', card, '--rules', 'official', '--target', '600'])
        .time,
  );
  return [
    [
      'Exact chance with the six upper boxes open',
      `${(median(times) / 1000).toFixed(2)} s`,
      'about 1 s',
      '',
    ],
  ];
}

function matchAtHand(hand: number): string {
  const deal = { players: ['cpu:normal', 'cpu:normal 2'], options: { limit: 3000 }, seed: 'bench' };
  const { record } = playThrough(
    CHINCHON,
    newRecord(CHINCHON, deal, new Date().toISOString()),
    readAsset,
  );
  const starts = [
    0,
    ...record.moves.flatMap((move, index) => (move === 'deal' ? [index + 1] : [])),
  ];
  return JSON.stringify({
    ...record,
    players: ['Ana', 'Luis'],
    moves: record.moves.slice(0, starts[hand - 1]),
  });
}

/** Both matches are open at once and take turns, so that they share the machine's moods. */
async function longMatch(): Promise<Row[]> {
  const times: number[][] = [[], []];
  for (const _ of range(5)) {
    const tables = [1, 100].map(
      (hand) => new Pty(['resume'], { home: homeWith({ 'games/match.json': matchAtHand(hand) }) }),
    );
    for (const pty of tables) await pty.until('Pass the keyboard');
    for (const _ of range(30)) {
      for (const [place, pty] of tables.entries()) {
        await pty.type('\r', 'M stock');
        times[place].push(
          await timeKey(pty, 'm', 'Enter discard'),
          await timeKey(pty, '\r', 'show my cards'),
        );
      }
    }
    for (const pty of tables) await pty.close();
  }
  const [early, late] = times.map(median);
  return [
    [
      'A Chinchón move in hand 100, against hand 1',
      `${(late / early).toFixed(2)}× (${late.toFixed(1)} ms / ${early.toFixed(1)} ms)`,
      '1.2×',
      '1×',
    ],
  ];
}

async function shelf(): Promise<Row[]> {
  const [dice, matches] = ['dice-finished', 'chinchon-finished'].map(fixture).map((save) =>
    homeWith({
      ...Object.fromEntries(range(10_000).map((number) => [`games/${number}.json`, save])),
      'settings.json': '{"lastGame": "0.json"}',
    }),
  );
  const [full, empty]: number[][] = [[], []];
  for (const _ of range(11)) {
    full.push(await timeStart([], 'Q quit', dice));
    empty.push(await timeStart([], 'Q quit'));
  }
  const stats = [dice, matches].map((home) =>
    (median(range(3).map(() => timeCommand(['stats'], home).time)) / 1000).toFixed(2),
  );
  return [
    [
      'The menu with 10,000 games / with none',
      `${median(full).toFixed(0)} / ${median(empty).toFixed(0)} ms`,
      'the same',
      '',
    ],
    ['`stats` of 10,000 dice games / Chinchón matches', `${stats.join(' / ')} s`, '2 s', ''],
  ];
}

const PARTS = { firstFrame, keys, idle, memory, solver, chance, longMatch, shelf };
const wanted = process.argv.slice(2);
console.log('| Measure | Measured | Bar | Goal |\n|---|---|---|---|');
for (const [name, part] of Object.entries(PARTS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  for (const row of await part()) console.log(`| ${row.join(' | ')} |`);
}
