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

// On any other Node, npm leaves out the bundler's binary without a word.
const [major, minor] = process.versions.node.split('.').map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 20))) {
  console.error(`hackahtzee: This needs Node 20.20, or 22.12 or later, not ${process.version}.`);
  process.exit(1);
}

const { packages } = readJson('package-lock.json');
const isThere = (folder) => existsSync(join(folder, 'package.json'));

/** Whether a package is there in the lockfile's version. An optional one may be for another system. */
function isInstalled([folder, { version, optional }]) {
  return isThere(folder) ? readJson(join(folder, 'package.json')).version === version : optional;
}

/** Whether a package that has binaries for this system has one installed. Linux has two kinds. */
function hasItsBinary([folder, { optionalDependencies = {} }]) {
  const binaries = Object.keys(optionalDependencies)
    .map((name) => `node_modules/${name}`)
    .filter((binary) => {
      const { os = [], cpu = [] } = packages[binary] ?? {};
      return os.includes(process.platform) && cpu.includes(process.arch);
    });
  return !isThere(folder) || binaries.length === 0 || binaries.some(isThere);
}

const locked = Object.entries(packages).filter(([folder]) => folder);
if (!locked.every(isInstalled) || !locked.every(hasItsBinary)) {
  // The settings of the npm that runs this, such as `npm pack --dry-run`, would be inherited.
  const flags =
    '--include=dev --include=optional --ignore-scripts --global=false --location=project --prefix=. --dry-run=false --no-audit --no-fund';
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
if (isStale('dist/page/LICENSES.txt', [...RECIPE, 'src', 'components']))
  await (await build()).buildPage();
if (
  !process.argv.includes('--assets') &&
  isStale('dist/hackahtzee.cjs', [...RECIPE, 'src', 'components'])
)
  await (await build()).buildProgram();
