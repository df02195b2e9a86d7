import { FATAL_SIGNALS } from './fatal-signals.ts';
import type { Terminal } from './terminal.ts';

const hasJobControl = process.platform !== 'win32';

/** Makes every way out of the process give the terminal back. Returns what Ctrl+Z should do. */
export function guardTerminal(terminal: Terminal, beforeDeath: () => void): () => void {
  function dieBy(signal: NodeJS.Signals): void {
    process.removeAllListeners(signal);
    beforeDeath();
    terminal.giveBack();
    // Whoever started the program is owed the true cause of its end.
    if (hasJobControl) process.kill(process.pid, signal);
    else process.exit(1);
  }

  /**
   * A job in the background is stopped as it sets the terminal's mode. A stopped process runs no
   * handler, so until that is done it has none, and `kill %1` ends it at once.
   */
  function awaitForeground(stop?: () => void): void {
    for (const signal of FATAL_SIGNALS) process.off(signal, dieBy);
    stop?.();
    process.stdin.setRawMode(false).setRawMode(true);
    for (const signal of FATAL_SIGNALS) process.on(signal, dieBy);
  }

  function suspend(): void {
    if (!hasJobControl) return;
    terminal.giveBack();
    // As the terminal would, this stops the whole job, so that `npm start` returns to the shell too.
    awaitForeground(() => process.off('SIGTSTP', suspend).kill(0, 'SIGTSTP'));
    process.on('SIGTSTP', suspend);
    terminal.take();
  }

  /** While the game was stopped, the shell may have reset the terminal and its size may have changed. */
  function resume(): void {
    awaitForeground();
    terminal.take();
    process.kill(process.pid, 'SIGWINCH');
  }

  awaitForeground();
  process.on('exit', terminal.giveBack);
  if (hasJobControl) process.on('SIGTSTP', suspend).on('SIGCONT', resume);

  // A closed window fails reads and writes, and a normal exit would then abort in resetting it.
  let closed = false;
  const hangUp = (): void => {
    if (closed) return;
    closed = true;
    dieBy('SIGHUP');
  };
  process.stdin.on('error', hangUp).on('end', hangUp);
  process.stdout.on('error', hangUp);
  return suspend;
}
