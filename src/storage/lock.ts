import { closeSync, mkdirSync, openSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { codeOf, quietly } from './files.ts';

/** No write takes this many milliseconds, so an older lock's process id has gone to another program. */
const LONGEST_WRITE = 10_000;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Whether the process that made a lock or a draft is still at its write. */
function isInUse(path: string, pid: number): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  return (
    stats !== undefined && Math.abs(Date.now() - stats.mtimeMs) < LONGEST_WRITE && isRunning(pid)
  );
}

/**
 * Runs `work`, unless another running copy is at the same file: then it gives nothing.
 * Each copy leaves its mark before it looks for others, so two can never both go ahead.
 */
export function withLock<T>(home: string, file: string, work: () => T): T | undefined {
  const prefix = `${basename(file)}.`;
  const mark = join(home, 'locks', prefix + process.pid);
  mkdirSync(dirname(mark), { recursive: true });
  closeSync(openSync(mark, 'w'));
  try {
    for (const name of readdirSync(dirname(mark))) {
      const pid = Number(name.slice(prefix.length));
      if (!name.startsWith(prefix) || !(pid > 0) || pid === process.pid) continue;
      if (isInUse(join(dirname(mark), name), pid)) return undefined;
      // A killed copy leaves its mark, and perhaps the draft that it was writing.
      rmSync(join(dirname(mark), name), { force: true });
      rmSync(`${file}.${pid}.tmp`, { force: true });
    }
    return work();
  } finally {
    rmSync(mark, { force: true });
  }
}

/** Removes the drafts that killed writes have left. Any that won't go can do no harm. */
export function clearTempFiles(home: string): void {
  for (const folder of [home, join(home, 'games'), join(home, 'analysis')]) {
    for (const name of quietly(() => readdirSync(folder)) ?? []) {
      const pid = Number(/\.json\.(\d+)\.tmp$/i.exec(name)?.[1]);
      const path = join(folder, name);
      if (pid > 0) quietly(() => isInUse(path, pid) || rmSync(path));
    }
  }
}
