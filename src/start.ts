#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { FATAL_SIGNALS } from './terminal/fatal-signals.ts';

const SMALL_WASM = '--disable-wasm-trap-handler';

/**
 * Whether `ulimit -v` is set. Without the flag above, each WebAssembly memory reserves 10 GB of
 * addresses, which breaks that limit.
 */
function needsSmallWasm(): boolean {
  const limits = '/proc/self/limits';
  if (process.execArgv.includes(SMALL_WASM) || !existsSync(limits)) return false;
  return /^Max address space +\d/m.test(readFileSync(limits, 'utf8'));
}

/**
 * Node reads this flag only at start-up, so this runs the program again as a child, and passes on
 * its signals and its exit.
 */
function restartWith(flag: string): void {
  const { spawn } = process.getBuiltinModule('node:child_process');
  const args = [flag, ...process.execArgv, ...process.argv.slice(1)];
  const child = spawn(process.execPath, args, { stdio: 'inherit' });
  for (const signal of FATAL_SIGNALS) process.on(signal, () => child.kill(signal));
  child.on('exit', (code, signal) => {
    process.exitCode = code ?? 1;
    if (signal) process.removeAllListeners(signal).kill(process.pid, signal);
  });
}

// `getBuiltinModule` came with Node 22.3. `scripts/ready.js` checks what a build needs.
if (!process.getBuiltinModule) {
  console.error(`hackahtzee: This needs Node 20.20, or 22.12 or later, not ${process.version}.`);
  process.exitCode = 1;
} else if (needsSmallWasm()) restartWith(SMALL_WASM);
else {
  // From Node 22 on, Node itself keeps the compiled code between runs.
  const loader: object & { enableCompileCache?(): void } = process.getBuiltinModule('node:module');
  loader.enableCompileCache?.();
  import('./main.ts');
}
