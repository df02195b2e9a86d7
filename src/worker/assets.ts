import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Assets } from '../core/game.ts';
import { createCache } from '../storage/cache.ts';

const isSource = import.meta.filename.endsWith('.ts');
const DIST = join(import.meta.dirname, isSource ? '../../dist' : '.');

export const WORKER = join(import.meta.dirname, isSource ? '../worker.ts' : 'worker.cjs');

/** Reads a file that the build put in `dist`, and unpacks it if its name ends in `.br`. */
export const readAsset: Assets['read'] = (name) => {
  const bytes = readFileSync(join(DIST, name));
  return name.endsWith('.br')
    ? process.getBuiltinModule('node:zlib').brotliDecompressSync(bytes)
    : bytes;
};

let version: string | undefined;

/**
 * A version for the rules and coaches, so that saved verdicts are made again when those change. It
 * is a digest of the worker's bundle and the WebAssembly, which hold them all. `npm run dev` has no
 * bundle, so there it is new on every run.
 */
export function judgeVersion(): string {
  if (isSource) version ??= String(Date.now());
  if (version) return version;
  const files = ['worker.cjs', ...readdirSync(DIST).filter((file) => file.endsWith('.wasm'))];
  const digest = process.getBuiltinModule('node:crypto').createHash('sha256');
  for (const file of files) digest.update(readAsset(file));
  version = digest.digest('hex');
  return version;
}

export const assetsAt = (dataFolder: string): Assets => ({
  read: readAsset,
  cache: createCache(dataFolder, judgeVersion),
});
