import type { Terminal } from './terminal.ts';

const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const hasJobControl = process.platform !== 'win32';

/** Makes every way out of the process give the terminal back. Returns what Ctrl+Z should do. */
export function guardTerminal(terminal: Terminal): () => void {
  function dieBy(signal: NodeJS.Signals): void {
    process.removeAllListeners(signal);
    terminal.giveBack();
    // Whoever started the program is owed the true cause of its end.
    if (hasJobControl) process.kill(process.pid, signal);
    else process.exit(1);
  }

  function suspend(): void {
    if (!hasJobControl) return;
    terminal.giveBack();
    // As the terminal would, this stops the whole job, so that `npm start` returns to the shell too.
    process.off('SIGTSTP', suspend).kill(0, 'SIGTSTP');
    process.on('SIGTSTP', suspend);
    terminal.take();
  }

  /** While the game was stopped, the shell may have reset the terminal and its size may have changed. */
  function resume(): void {
    process.stdin.setRawMode(false);
    terminal.take();
    process.kill(process.pid, 'SIGWINCH');
  }

  for (const signal of FATAL_SIGNALS) process.on(signal, () => dieBy(signal));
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
