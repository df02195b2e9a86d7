import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { bundle, IN_ASYNC_FUNCTION } from './bundle.js';

export async function buildKernel() {
  const { default: asc } = await import('assemblyscript/asc');
  const options = '-O3 --runtime stub --enable simd --noAssert -o dist/kernel.wasm'.split(' ');
  const { error } = await asc.main(['src/games/dice/coach/solver/assembly/kernel.ts', ...options], {
    stderr: process.stderr,
  });
  if (error) throw error;
}

export function copyBooks() {
  rmSync('dist/books', { recursive: true, force: true });
  cpSync('books', 'dist/books', { recursive: true });
}

function readLicence(folder) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8') : ''}`;
}

export async function buildProgram() {
  // What an older build left would be packed with the rest.
  for (const file of readdirSync('dist')) {
    if (file !== 'kernel.wasm' && file !== 'books') rmSync(`dist/${file}`, { recursive: true });
  }
  const inputs = [
    ...(await bundle('src/main.ts', 'dist/main.cjs', IN_ASYNC_FUNCTION)),
    ...(await bundle('src/worker.ts', 'dist/worker.cjs')),
  ];
  const packages = new Set(
    inputs.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []),
  );
  const licences = [...packages].sort().map(readLicence);
  writeFileSync('dist/LICENSES.txt', licences.join(`\n${'-'.repeat(72)}\n`));
  // Last, as its presence is what says that the build is whole.
  await bundle('src/start.ts', 'dist/hackahtzee.cjs');
}
