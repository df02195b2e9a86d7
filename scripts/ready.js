// Installs and builds whatever is missing or stale, so that one command works in a fresh clone.
// With --assets it leaves out the program, for running the source.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** When a file, or anything in a folder, last changed. */
function changed(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path) : [];
  return Math.max(stats.mtimeMs, ...inside.map((name) => changed(join(path, name))));
}

const RECIPE = ['package.json', 'package-lock.json', 'scripts'];
const isStale = (made, sources) => Math.max(...sources.map(changed)) > changed(made);
const build = () => import('./build.js');

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** Whether a package is there in the lockfile's version. An optional one may be for another system. */
function isInstalled([folder, { version, optional }]) {
  const manifest = join(folder, 'package.json');
  return existsSync(manifest) ? readJson(manifest).version === version : optional;
}

const locked = Object.entries(readJson('package-lock.json').packages).filter(([folder]) => folder);
if (!locked.every(isInstalled)) {
  // The settings of the npm that runs this, such as `npm pack --dry-run`, would be inherited.
  const flags =
    '--include=dev --ignore-scripts --global=false --location=project --prefix=. --dry-run=false --no-audit --no-fund';
  execSync(`npm ci ${flags}`, { stdio: ['ignore', process.stderr, process.stderr] });
}

mkdirSync('dist', { recursive: true });

// A file in a game's `assembly` folder is AssemblyScript, such as the dice solver's kernel.
for (const file of readdirSync('src/games', { recursive: true })) {
  const [source, wasm] = [join('src/games', file), `dist/${basename(file, '.ts')}.wasm`];
  if (basename(dirname(file)) === 'assembly' && isStale(wasm, [...RECIPE, source]))
    await (await build()).buildWasm(source, wasm);
}
if (isStale('dist/books', ['books'])) (await build()).copyBooks();
if (isStale('dist/page/LICENSES.txt', [...RECIPE, 'src'])) await (await build()).buildPage();
if (
  !process.argv.includes('--assets') &&
  isStale('dist/hackahtzee.cjs', [...RECIPE, 'src', 'components'])
)
  await (await build()).buildProgram();
