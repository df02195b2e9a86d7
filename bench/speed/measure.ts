import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { newHome, PROGRAM, Pty, plainEnv } from '../../scripts/pty.ts';
import type { Game } from '../../src/core/game.ts';
import type { Options } from '../../src/core/options.ts';
import { type GameRecord, newRecord, playThrough } from '../../src/core/record.ts';
import { assets } from '../dice-games.ts';

const scratch = mkdtempSync(join(tmpdir(), 'hackahtzee-bench-'));
process.env.TMPDIR = scratch;
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export function quantile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1];
}
export const median = (samples: readonly number[]): number => quantile(samples, 0.5);

/** A data folder that holds these files. */
export function homeWith(files: Record<string, string>): string {
  const home = newHome();
  mkdirSync(join(home, 'games'));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(home, name), content);
  return home;
}

/** Milliseconds from typing a key to the last byte of the frame that shows what is expected. */
export async function timeKey(
  pty: Pty,
  key: string,
  expected: Parameters<Pty['until']>[0],
): Promise<number> {
  const began = performance.now();
  await pty.type(key, expected);
  if (pty.wroteAt < began) throw new Error(`${expected} was on the screen before the key`);
  return pty.wroteAt - began;
}

/** Milliseconds for a whole run of a command, and its peak memory in megabytes. */
export function timeCommand(
  args: readonly string[],
  home = newHome(),
): { time: number; memory: number } {
  const probe = join(home, 'probe.cjs');
  writeFileSync(probe, "process.on('exit', () => console.error(process.resourceUsage().maxRSS))");
  const began = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['-r', probe, PROGRAM, ...args], {
    env: plainEnv(home),
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stderr}`);
  return { time: performance.now() - began, memory: Number(stderr) / 1024 };
}

/** From Linux's /proc: milliseconds of CPU so far, and megabytes resident now and at the peak. */
export function usageOf({ process: { pid } }: Pty): { cpu: number; memory: number; peak: number } {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const megabytes = (name: string): number =>
    Number(new RegExp(`${name}:\\s*(\\d+)`).exec(status)?.[1]) / 1024;
  return {
    cpu: (Number(fields[11]) + Number(fields[12])) * 10,
    memory: megabytes('VmRSS'),
    peak: megabytes('VmHWM'),
  };
}

export type Row = [measure: string, figure: string];

/** The keys that open the history, which is the last but one in the menu. */
export const TO_HISTORY = '\x1b[A\x1b[A\r';

export const SOLO = ['dice', '--players', 'Ana', '--target', 'normal'];

export const SIX = ['dice', '--players', 'Ana,Begoña,Carlos,Dani,Eva,Marta'];

export const spread = (times: readonly number[], share: number): string =>
  `${median(times).toFixed(1)} / ${quantile(times, share).toFixed(1)} ms`;

export const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(2)} s`;

/** Milliseconds from starting the program to the frame that shows what is expected. */
export async function timeStart(
  args: string[],
  shown: string | RegExp,
  home?: string,
): Promise<number> {
  const began = performance.now();
  const pty = new Pty(args, { home });
  await pty.until(shown);
  const time = pty.wroteAt - began;
  await pty.close();
  return time;
}

async function timeBareNode(): Promise<number> {
  const began = performance.now();
  const node = new Pty(['-e', '0'], { command: [process.execPath] });
  await new Promise((resolve) => node.process.onExit(resolve));
  return performance.now() - began;
}

/** Each run is timed in turn with `node -e 0`, so that a busy machine slows both alike. */
export async function againstNode(time: () => Promise<number> | number): Promise<string> {
  const [bare, own]: number[][] = [[], []];
  for (let run = 0; run < 21; run++) {
    bare.push(await timeBareNode());
    own.push(await time());
  }
  return `${(median(own) / median(bare)).toFixed(1)}× (${median(own).toFixed(0)} ms / ${median(bare).toFixed(0)} ms)`;
}

/** A game between `normal` computers, saved as if people had played it. */
export function playedByPeople(
  game: Game,
  names: string[],
  options: Options,
  seed = 'bench',
): GameRecord {
  const players = names.map((_, seat) => `cpu:normal ${seat + 1}`);
  const blank = newRecord(game, { players, options, seed }, new Date().toISOString());
  return { ...playThrough(game, blank, assets).record, players: names };
}
