// Plays the packed game on Windows' own Node, under Wine.
// Usage: npm run test:windows [-- NODE.EXE]. With none, Node is fetched from conda-forge.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { newHome, Pty } from './pty.ts';

const [givenNode] = process.argv.slice(2);
for (const program of ['wine', 'wineserver', ...(givenNode ? [] : ['micromamba'])]) {
  if (!spawnSync(program, ['--version']).error) continue;
  console.error(`This needs ${program}, which isn't on the PATH.`);
  process.exit(1);
}

const scratch = newHome();
const node = resolve(givenNode ?? join(scratch, 'node/node.exe'));
const driveC = join(scratch, 'wine/drive_c');
const installed = join(driveC, 'Family games');
Object.assign(process.env, {
  WINEPREFIX: join(scratch, 'wine'),
  WINEDEBUG: '-all',
  // Otherwise Wine offers to download Mono and Gecko, and adds to the desktop's menus.
  WINEDLLOVERRIDES: 'mscoree=;mshtml=;winemenubuilder.exe=',
});
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));
process.on('exit', () => {
  for (const flag of ['--kill', '--wait']) spawnSync('wineserver', [flag]);
  rmSync(scratch, { recursive: true, force: true });
});

function run(command: string, ...args: string[]): void {
  execFileSync(command, args, { stdio: ['ignore', 'ignore', 'inherit'] });
}

const windows: Pty[] = [];

/** The window is wide, because Wine's console breaks a long line in two. */
function openNode(...args: string[]): Pty {
  const unset = ['HACKAHTZEE_HOME', 'LANG', 'TERM'].flatMap((name) => ['-u', name]);
  // Wine's console has no title, and Node 22 can abort on that.
  const command = ['env', ...unset, 'LC_CTYPE=C.UTF-8', 'wine', node, '--title=Hackahtzee'];
  windows.push(new Pty(args, { command, home: scratch, columns: 200, rows: 50 }));
  return windows[windows.length - 1];
}

/** Wine's console garbles escape sequences, so the game is played in plain lines. */
const open = (...args: string[]): Pty =>
  openNode('C:\\Family games\\bin\\hackahtzee.cjs', ...args, '--screen-reader');

async function exitCodeOf(pty: Pty, seconds = 20): Promise<number> {
  const end = await Promise.race([pty.exited, sleep(1000 * seconds, undefined, { ref: false })]);
  assert(end, `It is still running after ${seconds} s:\n${pty.screen}`);
  return end.exitCode;
}

/** Rolls, and gives the words that announce the dice. */
async function roll(pty: Pty): Promise<string> {
  await pty.until('L roll');
  const dice = /Dice:.* rolls left/;
  await pty.type('l', dice);
  return String(dice.exec(pty.screen));
}

async function check(claim: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
    console.log(`ok      ${claim}`);
  } catch (error) {
    console.log(`FAILED  ${claim}\n${String(error).trimEnd()}`);
    process.exitCode = 1;
  }
  await Promise.all(windows.splice(0).map((pty) => pty.close()));
  rmSync(data, { recursive: true, force: true });
}

if (!givenNode) {
  const source = ['--platform', 'win-64', '--override-channels', '--channel', 'conda-forge'];
  run('micromamba', 'create', '-qyp', join(scratch, 'node'), ...source, '--no-deps', 'nodejs=22');
}
// Node needs Windows 10, and Wine may claim to be an older one.
execFileSync('wine', ['winecfg', '-v', 'win10'], { stdio: 'ignore' });
mkdirSync(installed);
run('npm', 'pack', '--silent', '--pack-destination', installed);
run('tar', '-xf', join(installed, readdirSync(installed)[0]), '-C', installed, '--strip=1');
process.chdir(driveC);

const [user] = readdirSync('users').filter((name) => name !== 'Public');
const data = join('users', user, 'AppData/Local/hackahtzee/Data');
const locks = (): string[] => readdirSync(join(data, 'locks'));
const GAME = ['dice', '--players', 'Ana'];
const LISTEN = ['--listen', '127.0.0.1:0'];

await check("Node is Windows' own", async () => {
  await openNode('--print', 'process.platform').until(/^win32$/m);
});

await check('A game is saved under %LOCALAPPDATA%, and resumed with the same dice', async () => {
  const game = open(...GAME);
  const dice = await roll(game);
  game.process.write('q');
  assert.equal(await exitCodeOf(game), 0);
  assert.equal(readdirSync(join(data, 'games')).length, 1);
  await open('resume').until(dice);
});

await check('A hint comes from the solver, in its worker thread', async () => {
  const game = open(...GAME);
  await roll(game);
  await game.type('h', 'A apply');
});

await check('A guest joins a table and sees a move, and the page is served', async () => {
  const host = open('host', ...GAME, ...LISTEN);
  await host.until('Q quit');
  const [address] = /http:\S+/.exec(host.screen) ?? [''];
  const guest = open('join', address, '--name', 'Begoña');
  await host.until('Begoña: guest');
  await host.type('\r', 'Round 1');
  await guest.until(await roll(host));
  const page = join(installed, 'dist/page');
  for (const file of JSON.parse(readFileSync(join(page, 'files.json'), 'utf8')) as string[]) {
    const served = await (await fetch(new URL(file, address))).arrayBuffer();
    assert(readFileSync(join(page, file)).equals(Buffer.from(served)), `It doesn't serve ${file}`);
  }
});

async function interrupt(game: Pty, ...resume: string[]): Promise<void> {
  const dice = await roll(game);
  // Wine makes this a signal, where Windows hands over the key. So the exit code tells nothing.
  game.process.write('\x03');
  await exitCodeOf(game, 3);
  assert.deepEqual(locks(), []);
  await open(...resume).until(dice);
}

await check('Ctrl+C ends a game, with nothing lost', () => interrupt(open(...GAME), 'resume'));

await check('Ctrl+C ends a host, with nothing lost', async () => {
  const host = open('host', ...GAME, ...LISTEN);
  await host.until('Enter start');
  host.process.write('\r');
  await interrupt(host, 'host', 'resume', ...LISTEN);
});

await check('An open game is locked, and a killed one is not', async () => {
  const game = open(...GAME);
  const dice = await roll(game);
  await open('resume').until('open in another window');
  await game.close();
  await sleep(1000);
  assert.deepEqual(locks(), []);
  await open('resume').until(dice);
});

mkdirSync('Our rules/año nuevo', { recursive: true });
writeFileSync('Our rules/año nuevo/four rolls.json', '{"from": "official", "rolls": 4}\r\n');
for (const start of ['C:\\', '.\\']) {
  const path = `${start}Our rules\\año nuevo\\four rolls.json`;
  await check(`--rules reads ${path}`, async () => {
    assert.match(await roll(open(...GAME, '--rules', path)), /3 rolls left/);
  });
}

await check('--rules says in one line that a file is missing', async () => {
  const game = open(...GAME, '--rules', 'C:\\Our rules\\not here.json');
  assert.equal(await exitCodeOf(game), 2);
  assert.equal(game.screen.trim(), "hackahtzee: Can't use not here.json: there is no such file.");
});
