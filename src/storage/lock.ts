import { closeSync, mkdirSync, openSync, readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { codeOf } from './files.ts';

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/**
 * Runs `work`, unless another running copy is at the same file: then it gives nothing.
 * Each copy leaves its mark before it looks for others, so two can never both go ahead.
 */
export function whileAlone<T>(home: string, file: string, work: () => T): T | undefined {
  const prefix = `${basename(file)}.`;
  const mark = join(home, 'locks', prefix + process.pid);
  mkdirSync(dirname(mark), { recursive: true });
  closeSync(openSync(mark, 'w'));
  try {
    for (const name of readdirSync(dirname(mark))) {
      const pid = Number(name.slice(prefix.length));
      if (!name.startsWith(prefix) || !(pid > 0) || pid === process.pid) continue;
      if (isRunning(pid)) return undefined;
      // A killed copy leaves its mark, and perhaps the draft that it was writing.
      rmSync(join(dirname(mark), name), { force: true });
      rmSync(`${file}.${pid}.tmp`, { force: true });
    }
    return work();
  } finally {
    rmSync(mark, { force: true });
  }
}
