// How many bytes of the built page a phone fetches, gzipped.

import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { sum } from '../src/core/lists.ts';

const read = (file: string): Buffer => readFileSync(`dist/page/${file}`);

const sizeOf = (files: readonly string[]): number =>
  sum([...new Set(files)].map((file) => gzipSync(read(file)).length));

/** A script, and all that it needs before it can run. */
function withImports(script: string): string[] {
  const imports = [...String(read(script)).matchAll(/(?:from|import)"\.\/([^"]+)"/g)];
  return [script, ...imports.flatMap(([, file]) => withImports(file))];
}

/** `shell` has every file that is no game's, and `largestGame` has those too. */
export function pageSize(): { shell: number; largestGame: number } {
  const files = readdirSync('dist/page');
  const scripts = files.filter((file) => file.endsWith('.js'));
  const shell = [...files.filter((file) => !scripts.includes(file)), ...withImports('page.js')];
  const games = scripts.map((script) => sizeOf([...shell, ...withImports(script)]));
  return { shell: sizeOf(shell), largestGame: Math.max(...games) };
}
