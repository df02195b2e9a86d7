import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Assets } from '../core/game.ts';

const isSource = import.meta.filename.endsWith('.ts');
const DIST = join(import.meta.dirname, isSource ? '../../dist' : '.');

export const WORKER = join(import.meta.dirname, isSource ? '../worker.ts' : 'worker.cjs');

/** Reads a file that the build put in `dist`, and unpacks it if its name ends in `.br`. */
export const readAsset: Assets = (name) => {
  const bytes = readFileSync(join(DIST, name));
  return name.endsWith('.br')
    ? process.getBuiltinModule('node:zlib').brotliDecompressSync(bytes)
    : bytes;
};

let judge: string | undefined;

/**
 * A digest of the worker's bundle, which holds every rule and coach. `npm run dev` has no bundle,
 * so it believes no verdict from an earlier run.
 */
export function judgeVersion(): string {
  judge ??= isSource
    ? String(Date.now())
    : process
        .getBuiltinModule('node:crypto')
        .createHash('sha256')
        .update(readFileSync(WORKER))
        .update(readAsset('kernel.wasm'))
        .digest('hex');
  return judge;
}
