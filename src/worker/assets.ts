import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Assets } from '../core/game.ts';

const isSource = import.meta.filename.endsWith('.ts');
const DIST = join(import.meta.dirname, isSource ? '../../dist' : '.');

export const WORKER = join(import.meta.dirname, isSource ? 'worker.ts' : 'worker.cjs');

/** Reads a file that the build put in `dist`, and unpacks it if its name ends in `.br`. */
export const readAsset: Assets = (name) => {
  const bytes = readFileSync(join(DIST, name));
  // A copy starts at the start of its buffer, so that any typed array can be laid over it.
  return new Uint8Array(
    name.endsWith('.br')
      ? process.getBuiltinModule('node:zlib').brotliDecompressSync(bytes)
      : bytes,
  );
};
