import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';
import { bundle, bundleWorker } from './bundle.js';

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8') : ''}`;
}

rmSync('dist', { recursive: true, force: true });

const options = '-O3 --runtime stub --enable simd --noAssert -o dist/kernel.wasm'.split(' ');
const { error } = await asc.main(['src/dice/solver/assembly/kernel.ts', ...options], {
  stderr: process.stderr,
});
if (error) throw error;

const inputs = [
  ...(await bundle('main', './src/main.ts')),
  ...(await bundle('play', './src/play.tsx')),
  ...(await bundleWorker('./src/worker/worker.ts')),
];
const packages = new Set(
  inputs.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []),
);
writeFileSync(
  'dist/LICENSES.txt',
  [...packages]
    .sort()
    .map(noticeOf)
    .join(`\n${'-'.repeat(72)}\n`),
);

// Last, as its presence is what says that the build is whole.
copyFileSync('scripts/launcher.cjs', 'dist/hackahtzee.cjs');
chmodSync('dist/hackahtzee.cjs', 0o755);
