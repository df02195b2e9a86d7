import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readAsset } from '../../src/worker/assets.ts';

test('the source finds the built kernel', () => {
  expect(WebAssembly.validate(readAsset('kernel.wasm'))).toBe(true);
});

test('a .br file is unpacked, and a missing one throws', () => {
  const file = join(tmpdir(), 'book.br');
  const name = relative('dist', file);
  writeFileSync(file, brotliCompressSync(Uint8Array.of(1, 2, 3)));
  expect([...readAsset(name)]).toEqual([1, 2, 3]);
  rmSync(file);
  expect(() => readAsset(name)).toThrow('ENOENT');
});
