// Installs the committed project in each way that the README gives, outside the checkout, and plays.
// Usage: tsx scripts/check-install.ts [NODE...], with other builds of Node to build and play on, newest last.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { newHome, Pty } from './pty.ts';

const otherNodes = process.argv.slice(2);
const scratch = newHome();
const gitUrl = `git+${pathToFileURL(process.cwd())}`;
// What npm tells the scripts that it runs would point a nested npm back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(config_(local_)?prefix|package|lifecycle)/.test(name),
  ),
);

/** Makes this the Node that commands find, with the npm that comes with it. */
function useNode(node: string): void {
  env.PATH = [dirname(node), process.env.PATH].join(delimiter);
}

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

async function servesThePage(command: string[]): Promise<void> {
  const pty = new Pty(['host', 'dice', '--listen', '127.0.0.1:0'], { command });
  try {
    await pty.until('Q quit');
    const [address] = /http:\S+/.exec(pty.screen) ?? [''];
    for (const file of JSON.parse(readFileSync('dist/page/files.json', 'utf8')))
      if (!(await fetch(new URL(file, address))).ok) throw new Error(`It doesn't serve ${file}`);
  } finally {
    await pty.close();
  }
  console.log('It serves the page from there.');
}

try {
  const clone = join(scratch, 'clone');
  const wary = ['--ignore-scripts', '--prefix', clone];
  for (const node of [...otherNodes, process.execPath]) {
    useNode(node);
    rmSync(clone, { recursive: true, force: true });
    run(scratch, 'git', 'clone', process.cwd(), clone);
    const way = `by npm start in a fresh clone, on Node ${run(scratch, 'node', '--version')}`;
    await plays(way, ['npm', ...wary, 'start', '--']);
  }

  rmSync(join(clone, 'dist'), { recursive: true });
  const tarball = join(clone, run(clone, 'npm', ...wary, 'run', '--silent', 'tarball'));
  run(scratch, 'npm', 'install', '--global', '--prefix', 'packed', tarball);
  const packed = join(scratch, 'packed/bin/hackahtzee');
  await plays('from a tarball', [packed]);
  await servesThePage([packed]);
  for (const node of otherNodes) {
    const way = `from that tarball on Node ${run(scratch, node, '--version')}`;
    await plays(way, [node, packed]);
    await plays(`${way}, a second time`, [node, packed]);
  }

  useNode(otherNodes.at(-1) ?? process.execPath);
  const npm = otherNodes.length > 0 ? ['npx', '--yes', 'npm@12'] : ['npm'];
  const flags = ['--global', '--install-links', '--allow-git=all', '--prefix', 'global'];
  run(scratch, npm[0], ...npm.slice(1), 'install', ...flags, gitUrl);
  await plays('from a git URL', [join(scratch, 'global/bin/hackahtzee')]);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
