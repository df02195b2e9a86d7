import { FATAL_SIGNALS } from './fatal-signals.ts';
import type { Terminal } from './terminal.ts';

const hasJobControl = process.platform !== 'win32';

/** Makes every way out of the process give the terminal back. Returns what Ctrl+Z should do. */
export function guardTerminal(
  terminal: Pick<Terminal, 'take' | 'giveBack'>,
  beforeDeath: () => void,
): () => void {
  function dieBy(signal: NodeJS.Signals): void {
    process.removeAllListeners(signal);
    beforeDeath();
    terminal.giveBack();
    // Raise the signal again, so that the parent process sees what ended this one.
    if (hasJobControl) process.kill(process.pid, signal);
    else process.exit(1);
  }

  /**
   * Waits until the game is the foreground job. Setting the terminal's mode does that, since it
   * stops a job that is in the background. A stopped process can't run signal handlers, so they are
   * removed meanwhile, or `kill %1` wouldn't end it.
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
    // Stop the whole process group, as the terminal would, so that `npm start` returns to the shell
    // too.
    awaitForeground(() => process.off('SIGTSTP', suspend).kill(0, 'SIGTSTP'));
    process.on('SIGTSTP', suspend);
    terminal.take();
  }

  /**
   * While the game was stopped, the shell may have reset the terminal and its size may have
   * changed.
   */
  function resume(): void {
    awaitForeground();
    terminal.take();
    process.kill(process.pid, 'SIGWINCH');
  }

  awaitForeground();
  process.on('exit', terminal.giveBack);
  if (hasJobControl) process.on('SIGTSTP', suspend).on('SIGCONT', resume);

  // Once the window is closed, reads and writes fail. A normal exit would then crash while
  // resetting the terminal, so this is treated as a hang-up.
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
