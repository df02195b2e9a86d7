// Installs the committed project in each way that the README gives, outside the checkout, and plays.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { newHome, Pty } from './pty.ts';

const scratch = newHome();
const gitUrl = `git+${pathToFileURL(process.cwd())}`;
// What npm tells the scripts that it runs would point a nested npm back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(config_(local_)?prefix|package|lifecycle)/.test(name),
  ),
);

function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
}

async function plays(way: string, command: string[]): Promise<void> {
  const pty = new Pty(['dice', '--players', 'Ana'], {
    command,
    home: join(scratch, 'home'),
    env: env as Record<string, string>,
  });
  await pty.until('Round 1', 180_000);
  await pty.type('lh', 'A apply');
  pty.process.write('q');
  const { exitCode } = await pty.exited;
  if (exitCode !== 0) throw new Error(`${way}: it exited with ${exitCode}`);
  console.log(`It plays ${way}.`);
}

try {
  const clone = join(scratch, 'clone');
  run(scratch, 'git', 'clone', process.cwd(), clone);
  await plays('by npm start in a fresh clone', ['npm', '--prefix', clone, 'start', '--']);

  const tarball = join(clone, run(clone, 'npm', 'pack', '--silent'));
  run(scratch, 'npm', 'install', '--global', '--prefix', 'packed', tarball);
  await plays('from a tarball', [join(scratch, 'packed/bin/hackahtzee')]);

  run(scratch, 'npm', 'install', '--global', '--prefix', 'global', gitUrl);
  await plays('from a git URL, installed globally', [join(scratch, 'global/bin/hackahtzee')]);

  mkdirSync(join(scratch, 'local'));
  run(scratch, 'npm', 'install', '--prefix', 'local', gitUrl);
  await plays('from a git URL, installed in a folder', [
    join(scratch, 'local/node_modules/.bin/hackahtzee'),
  ]);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
