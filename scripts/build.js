import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { bundle } from './bundle.js';

export async function buildWasm(source, wasm) {
  const { default: asc } = await import('assemblyscript/asc');
  const options = '-O3 --runtime stub --enable simd --noAssert -o'.split(' ');
  const { error } = await asc.main([source, ...options, wasm], { stderr: process.stderr });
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

/** The folders of the packages that these files are in, whichever slash their paths have. */
export function packagesOf(files) {
  const folder = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
  return [
    ...new Set(files.flatMap((file) => folder.exec(file.replaceAll('\\', '/')) ?? [])),
  ].sort();
}

function writeLicences(file, inputs) {
  writeFileSync(
    file,
    packagesOf(inputs)
      .map(readLicence)
      .join(`\n${'-'.repeat(72)}\n`),
  );
}

export async function buildPage() {
  const { bundlePage } = await import('./page.js');
  const inputs = await bundlePage();
  // The host serves only what is on this list. The licences come last, since they date the build.
  writeFileSync(
    'dist/page/files.json',
    JSON.stringify([...readdirSync('dist/page'), 'LICENSES.txt']),
  );
  writeLicences('dist/page/LICENSES.txt', inputs);
}

export async function buildProgram() {
  // What an older build left would be packed with the rest.
  for (const file of readdirSync('dist')) {
    if (!/\.wasm$|^books$|^page$/.test(file)) rmSync(`dist/${file}`, { recursive: true });
  }
  writeLicences('dist/LICENSES.txt', [
    ...(await bundle('worker', 'src/worker.ts')),
    ...(await bundle('hackahtzee', 'src/start.ts')),
  ]);
}
