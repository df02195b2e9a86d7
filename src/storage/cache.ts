import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Cache } from '../core/game.ts';
import { sum } from '../core/lists.ts';
import { memoize } from '../core/memo.ts';
import { digestOf, namesIn, quietly } from './files.ts';

const MOST_BYTES = 500e6;

/** Measuring the cache is slow, so each clean-up makes room for this share of the limit extra. */
const AT_A_TIME = 0.02;

function usageOf(folder: string): { folder: string; bytes: number; written: number } {
  const files = namesIn(folder).flatMap(
    (name) => quietly(() => statSync(join(folder, name))) ?? [],
  );
  const written = Math.max(0, ...files.map(({ mtimeMs }) => mtimeMs));
  return { folder, bytes: sum(files.map(({ size }) => size)), written };
}

/**
 * Each subject has a folder, and the oldest go when room is short. Work that was done by another
 * `version` of the program is never read.
 */
export function createCache(
  dataFolder: string,
  version: () => string,
  mostBytes = MOST_BYTES,
): Cache {
  const root = join(dataFolder, 'cache');
  const folderFor = memoize((subject: string) => join(root, digestOf(version() + subject)), 50);
  const zlib = (): typeof import('node:zlib') => process.getBuiltinModule('node:zlib');
  let room = 0;

  function makeRoom(wanted: number, inUse: string): void {
    const all = namesIn(root).map((name) => usageOf(join(root, name)));
    let free = mostBytes - sum(all.map(({ bytes }) => bytes));
    for (const { folder, bytes } of all.sort((a, b) => a.written - b.written)) {
      if (free >= wanted || folder === inUse) continue;
      rmSync(folder, { recursive: true, force: true });
      free += bytes;
    }
    room = Math.min(free, wanted);
  }

  function write(folder: string, name: string, bytes: Uint8Array): boolean {
    const params = { [zlib().constants.BROTLI_PARAM_QUALITY]: 2 };
    const packed = zlib().brotliCompressSync(bytes, { params });
    if (room < packed.length) makeRoom(packed.length + AT_A_TIME * mostBytes, folder);
    if (room < packed.length) return false;
    room -= packed.length;
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, name), packed);
    return true;
  }

  return {
    list: (subject) => namesIn(folderFor(subject)),
    read: (subject, name) =>
      zlib().brotliDecompressSync(readFileSync(join(folderFor(subject), name))),
    write: (subject, name, bytes) => quietly(() => write(folderFor(subject), name, bytes)) ?? false,
  };
}
