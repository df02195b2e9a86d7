// Files in `locks/` stop two running copies of the program from writing or playing the same file.
// Each is empty, and its name ends in a process id.

import {
  closeSync,
  constants,
  mkdirSync,
  openSync,
  readdirSync,
  rmSync,
  statSync,
  unlinkSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { codeOf, namesIn, quietly } from './files.ts';

/**
 * No write takes this many milliseconds. An older lock is stale, even if some program now has its
 * process id.
 */
const LONGEST_WRITE = 10_000;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Whether the process that made a lock or a temporary file is still writing. */
function isInUse(path: string, pid: number): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  return (
    stats !== undefined && Math.abs(Date.now() - stats.mtimeMs) < LONGEST_WRITE && isRunning(pid)
  );
}

function makeLock(lock: string): void {
  mkdirSync(dirname(lock), { recursive: true });
  closeSync(openSync(lock, 'w'));
}

/** Not `rmSync`, whose first call loads a module, and would do so before the first frame. */
const removeLock = (lock: string): void => quietly(() => unlinkSync(lock));

/**
 * Runs `work`, or returns `undefined` if another process is writing the same file. Each process
 * makes its own lock before it looks for others, so two can never both go ahead.
 */
export function withLock<T>(dataFolder: string, file: string, work: () => T): T | undefined {
  const prefix = `${basename(file)}.`;
  const lock = join(dataFolder, 'locks', prefix + process.pid);
  makeLock(lock);
  try {
    for (const name of readdirSync(dirname(lock))) {
      const pid = Number(name.slice(prefix.length));
      if (!name.startsWith(prefix) || !(pid > 0) || pid === process.pid) continue;
      if (isInUse(join(dirname(lock), name), pid)) return undefined;
      // A process that was killed leaves its lock behind, and perhaps its temporary file.
      rmSync(join(dirname(lock), name), { force: true });
      rmSync(`${file}.${pid}.tmp`, { force: true });
    }
    return work();
  } finally {
    removeLock(lock);
  }
}

const claimOn = (dataFolder: string, file: string, pid = process.pid): string =>
  join(dataFolder, 'locks', `${basename(file)}.open.${pid}`);

/** Makes Windows delete a file on closing, however its process ends. Node lacks this constant. */
const O_TEMPORARY = 0x40;

const heldOpen = new Map<string, number>();

/** Windows soon reuses a process id, so a claim that outlived its process would look alive. */
function holdOpen(lock: string): void {
  if (heldOpen.has(lock)) return;
  mkdirSync(dirname(lock), { recursive: true });
  heldOpen.set(
    lock,
    openSync(lock, constants.O_WRONLY | constants.O_CREAT | constants.O_TRUNC | O_TEMPORARY),
  );
}

/** Tells other windows that this one has a file open. If the disk refuses, play goes on anyway. */
export const claim = (dataFolder: string, file: string): void =>
  quietly(() => (process.platform === 'win32' ? holdOpen : makeLock)(claimOn(dataFolder, file)));

export function release(dataFolder: string, file: string): void {
  const lock = claimOn(dataFolder, file);
  const held = heldOpen.get(lock);
  heldOpen.delete(lock);
  if (held !== undefined) quietly(() => closeSync(held));
  removeLock(lock);
}

function claimsIn(dataFolder: string): { file: string; pid: number }[] {
  return namesIn(join(dataFolder, 'locks')).flatMap((name) => {
    const [, file, pid] = /^(.+)\.open\.([1-9]\d*)$/s.exec(name) ?? [];
    return file ? { file, pid: Number(pid) } : [];
  });
}

export function releaseAll(dataFolder: string): void {
  for (const { file, pid } of claimsIn(dataFolder))
    if (pid === process.pid) release(dataFolder, file);
}

/** After a power cut, another program may have the process id of the one that left a claim. */
function isSinceBoot(lock: string): boolean {
  const boot = Date.now() - 1000 * process.getBuiltinModule('node:os').uptime();
  return (statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? 0) > boot;
}

/**
 * Whether another window has a file open. To open it, claim it before asking, so that two can never
 * both go ahead. The claims of windows that have ended are removed.
 */
export function isOpenElsewhere(dataFolder: string, file: string): boolean {
  let isOpen = false;
  for (const other of claimsIn(dataFolder).filter(({ pid }) => pid !== process.pid)) {
    const lock = claimOn(dataFolder, other.file, other.pid);
    if (!isRunning(other.pid) || !isSinceBoot(lock)) removeLock(lock);
    else isOpen ||= other.file === basename(file);
  }
  return isOpen;
}

/** Removes the temporary files that crashes have left. One that can't be removed does no harm. */
export function clearTempFiles(dataFolder: string): void {
  for (const folder of ['', 'games', 'analysis', 'secrets'].map((name) => join(dataFolder, name))) {
    for (const name of namesIn(folder)) {
      const pid = Number(/\.json\.(\d+)\.tmp$/i.exec(name)?.[1]);
      const path = join(folder, name);
      if (pid > 0) quietly(() => isInUse(path, pid) || rmSync(path));
    }
  }
}
