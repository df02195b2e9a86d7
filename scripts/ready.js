// Installs and builds whatever is missing or stale, so that one command works in a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const changed = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((file) => join(folder, file));

const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
if (Object.keys(devDependencies).some((name) => !existsSync(join('node_modules', name)))) {
  // A global install from git runs this too, and its settings would keep the tools from arriving here.
  const flags =
    '--include=dev --ignore-scripts --global=false --location=project --prefix=. --dry-run=false --no-audit --no-fund';
  execSync(`npm ci ${flags}`, { stdio: ['ignore', process.stderr, process.stderr] });
}

const sources = [
  'package.json',
  'package-lock.json',
  ...['src', 'components', 'scripts'].flatMap(filesIn),
];
if (Math.max(...sources.map(changed)) > changed('dist/hackahtzee.cjs')) await import('./build.js');
