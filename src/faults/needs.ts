import { Problem } from '../text/text.ts';

/** V8 gives these errors no code, and they lose their class on the way from the worker. */
const NEEDS = [
  [/Wasm SIMD unsupported/, 'needsSimd'],
  [/WebAssembly is not defined/, 'needsWasm'],
  [
    /WebAssembly\..*(allocate|Out of memory|Unable to grow)|buffer allocation failed/,
    'needsMemory',
  ],
] as const;

/** What the machine lacks, if that is the cause of the error. */
export function unmetNeed(error: unknown): Problem | undefined {
  const need = NEEDS.find(([sign]) => sign.test(String(error)))?.[1];
  return need && new Problem(({ cli }) => cli[need]);
}

/** Asks for the memory that Yoga starts with. Yoga would fail too, but only after printing raw errors. */
export function tryWasm(): void {
  new WebAssembly.Memory({ initial: 256, maximum: 256 });
}
