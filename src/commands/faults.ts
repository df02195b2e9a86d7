import { logFault } from '../storage/logs.ts';
import { Problem } from '../words/words.ts';

/**
 * Errors that mean the machine, or the installed game, lacks something. They are told apart by
 * their messages, since they lose their class on the way from the worker.
 */
const NEEDS = [
  [/Wasm SIMD unsupported/, 'needsSimd'],
  [/WebAssembly is not defined/, 'needsWasm'],
  [
    /WebAssembly\..*(allocate|Out of memory|Unable to grow)|buffer allocation failed/,
    'needsMemory',
  ],
  // Parts of the program load when first used, and an upgrade may have replaced them by then.
  [/Cannot find module '\.\/[\w-]+\.cjs'/, 'replaced'],
] as const;

/** What is lacking, if that is the cause of the error. */
export function unmetNeed(error: unknown): Problem | undefined {
  const need = NEEDS.find(([sign]) => sign.test(String(error)))?.[1];
  return need && new Problem(({ cli }) => cli[need]);
}

/**
 * Throws if WebAssembly can't have the memory that Yoga, Ink's layout engine, starts with. Yoga
 * would fail too, but only after printing raw errors.
 */
export function tryWasm(): void {
  new WebAssembly.Memory({ initial: 256, maximum: 256 });
}

/** Any error as a line for the player. An unexpected error is also logged in `dataFolder`. */
export function problemFor(error: unknown, dataFolder: string): Problem {
  const known = error instanceof Problem ? error : unmetNeed(error);
  if (known) return known;
  const cause = error instanceof Error ? error.message : String(error);
  const log = logFault(error, dataFolder);
  return new Problem(({ cli }) => cli.failed(log ? `${cause} ${cli.logged(log)}` : cause));
}
