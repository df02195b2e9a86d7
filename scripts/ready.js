// Installs and builds whatever is missing or stale, so that one command works in a fresh clone.
import { execSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  unlinkSync,
} from 'node:fs';
import { basename, join } from 'node:path';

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

// To install globally from git, npm links its throwaway clone into place, unpacks the package
// through that link, and deletes the clone. With a folder there instead, the package stays.
const prefix = process.env.npm_config_global_prefix;
if (prefix && basename(process.cwd()).startsWith('git-clone')) {
  const installed = join(
    prefix,
    process.platform === 'win32' ? '' : 'lib',
    'node_modules',
    'hackahtzee',
  );
  if (
    !process.env._PACOTE_NO_PREPARE_ &&
    existsSync(installed) &&
    realpathSync(installed) === realpathSync('.')
  ) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
