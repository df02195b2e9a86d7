import { closeSync, mkdirSync, openSync, readdirSync, rmSync, statSync, unlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { codeOf, quietly } from './files.ts';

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

/**
 * Runs `work`, or returns `undefined` if another process is writing the same file. Each process
 * makes its own lock before it looks for others, so two can never both go ahead.
 */
export function withLock<T>(home: string, file: string, work: () => T): T | undefined {
  const prefix = `${basename(file)}.`;
  const lock = join(home, 'locks', prefix + process.pid);
  mkdirSync(dirname(lock), { recursive: true });
  closeSync(openSync(lock, 'w'));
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
    // Not `rmSync`, whose first call loads a module, and would do so before the first frame.
    quietly(() => unlinkSync(lock));
  }
}

/** Removes the temporary files that crashes have left. One that can't be removed does no harm. */
export function clearTempFiles(home: string): void {
  for (const folder of ['', 'games', 'analysis', 'secrets'].map((name) => join(home, name))) {
    for (const name of quietly(() => readdirSync(folder)) ?? []) {
      const pid = Number(/\.json\.(\d+)\.tmp$/i.exec(name)?.[1]);
      const path = join(folder, name);
      if (pid > 0) quietly(() => isInUse(path, pid) || rmSync(path));
    }
  }
}
