import { readdirSync } from 'node:fs';
import { setPriority } from 'node:os';

const BACKGROUND = 6;

/**
 * On two cores, this thread and V8's compilers would crowd out the one that answers keys.
 * Only Linux lets a thread have a priority of its own.
 */
export function giveWayToKeys(): void {
  try {
    for (const thread of readdirSync(`/proc/${process.pid}/task`).map(Number)) {
      if (thread !== process.pid) setPriority(thread, BACKGROUND);
    }
  } catch {
    // Elsewhere, or where it is not allowed, the threads share the cores equally.
  }
}
