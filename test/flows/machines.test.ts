import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { newHome, PROGRAM } from '../../scripts/pty.ts';
import { run, start } from '../support/program.ts';

const GAME = 'dice --players Ana,Bea --seed a --no-animation';
const startGame = (options) => start(GAME, 'Esc menu', options);
const withFlag = (flag) => ({ command: [process.execPath, flag, PROGRAM] });
const limited = (limit) => ({
  command: ['sh', '-c', `ulimit ${limit}; exec "$@"`, 'sh', process.execPath, PROGRAM],
});

async function lastWords(args, options) {
  const pty = await start(args, '', { ...options, columns: 200 });
  return [(await pty.exited).exitCode, pty.screen.replace(/^Warning.*/, '').trim()];
}

test('DEV=true changes nothing', async () => {
  const pty = await startGame({ env: { DEV: 'true' } });
  await pty.type('l', '2 rolls left');
  expect(pty.output).not.toMatch(/devtools/i);
});

test('npm run dev plays from the source, worker and all', async () => {
  const command = [process.execPath, '--import', './scripts/source.js', 'src/start.ts'];
  const pty = await start(GAME, '', { command, env: { DEV: 'true' } });
  await pty.until('Esc menu', 100_000);
  pty.process.write('lh');
  await pty.until(/A apply|stopped/, 100_000);
  expect(pty.screen).toContain('A apply');
});

test.each([
  ['ca_ES:es', 'en_US', 'Uso'],
  ['ca:en:es', 'es_ES', 'Usage'],
  ['ca:fr', 'es_ES', 'Uso'],
])('LANGUAGE=%s with LANG=%s says %s', (LANGUAGE, LANG, word) => {
  expect(run('--help', { env: { LANGUAGE, LANG } }).stdout).toContain(word);
});

test('a colour turned on in settings outranks NO_COLOR, and --no-color outranks both', async () => {
  const home = newHome();
  writeFileSync(join(home, 'settings.json'), '{"color": true}');
  const hasColor = async (args) =>
    /\x1b\[(\d+;)*3\d[;m]/.test(
      (await start(args, 'Esc menu', { home, env: { NO_COLOR: '1' } })).output,
    );
  expect([await hasColor(GAME), await hasColor(`${GAME} --no-color`)]).toEqual([true, false]);
});

test('TERM=linux draws in ASCII, unless the settings say otherwise', async () => {
  const home = newHome();
  const isAscii = async (home) =>
    /^[ -~\n]*$/.test((await startGame({ home, env: { TERM: 'linux' } })).screen);
  writeFileSync(join(home, 'settings.json'), '{"ascii": false}');
  expect([await isAscii(newHome()), await isAscii(home)]).toEqual([true, false]);
});

test('on a Node that is too old, one line says so', async () => {
  const old = withFlag('--import=data:text/javascript,delete process.getBuiltinModule');
  expect(await lastWords('--version', old)).toEqual([
    1,
    `hackahtzee: This needs Node 20.20, or 22.12 or later, not ${process.version}.`,
  ]);
});

test.skipIf(process.platform === 'win32')(
  "Windows's Ctrl+Break gives the terminal back",
  async () => {
    const pretend = `Object.defineProperty(process, 'platform', { value: 'win32' });
    process.on('SIGUSR1', () => process.emit('SIGBREAK', 'SIGBREAK'))`;
    const pty = await startGame(withFlag(`--import=data:text/javascript,${pretend}`));
    pty.process.kill('SIGUSR1');
    expect([(await pty.exited).exitCode, pty.terminal.buffer.active.type]).toEqual([1, 'normal']);
  },
);

test('the game clears away the temporary files of killed writes as it starts', async () => {
  const home = newHome();
  mkdirSync(join(home, 'analysis'));
  writeFileSync(join(home, 'analysis', 'game.json.99999999.tmp'), '');
  await (await startGame({ home })).type('l', '2 rolls left');
  expect(readdirSync(join(home, 'analysis'))).toEqual([]);
});

test('without WebAssembly, one line says so', async () => {
  const said = [1, 'hackahtzee: This needs WebAssembly: run Node without --jitless.'];
  expect(await lastWords(GAME, withFlag('--jitless'))).toEqual(said);
  expect(await lastWords('advise dice', withFlag('--jitless'))).toEqual(said);
});

test('a command does not start Ink, which would need WebAssembly', async () => {
  expect(await lastWords('stats', withFlag('--jitless'))).toEqual([0, expect.any(String)]);
});

test('with too little memory for the solver, one line says so', async () => {
  expect(await lastWords('advise dice', withFlag('--wasm-max-mem-pages=1'))).toEqual([
    1,
    'hackahtzee: This needs more memory than it is allowed: raise ulimit -v.',
  ]);
});

describe.runIf(process.arch === 'x64')('without SIMD', () => {
  const old = withFlag('--no-enable-sse4-1');

  test("a command says what it needs, in the player's language", async () => {
    expect(await lastWords('advise dice --lang es', old)).toEqual([
      1,
      'hackahtzee: El entrenador necesita WebAssembly SIMD, y este procesador no lo tiene.',
    ]);
  });

  test('the game says so too, and plays on', async () => {
    const pty = await startGame(old);
    await pty.type('lh', 'needs WebAssembly SIMD');
    await pty.type('\t1\r', "Bea's turn");
    expect(pty.screen).toContain('0 in Ones');
  });
});

describe.runIf(process.platform === 'linux')('on Linux', () => {
  test('a relative XDG_DATA_HOME is ignored', () => {
    const HOME = newHome();
    mkdirSync(join(HOME, '.local/share/hackahtzee'), { recursive: true });
    writeFileSync(join(HOME, '.local/share/hackahtzee/settings.json'), '{"lang": "es"}');
    const env = { HOME, HACKAHTZEE_HOME: '', XDG_DATA_HOME: 'data' };
    expect(run('--help', { env }).stdout).toContain('Uso');
  });

  test('under ulimit -v the game and its coach work, and a signal still ends it', async () => {
    const pty = await startGame(limited('-v 8000000'));
    await pty.type('lh', 'A apply');
    pty.process.kill('SIGTERM');
    expect([(await pty.exited).signal, pty.terminal.buffer.active.type]).toEqual([
      constants.signals.SIGTERM,
      'normal',
    ]);
  });

  test('under ulimit -v commands answer, with their own exit codes', async () => {
    const limit = limited('-v 8000000');
    expect(await lastWords('advise dice', limit)).toEqual([0, expect.stringContaining('252.1')]);
    expect(await lastWords('--nonsense', limit)).toEqual([2, expect.stringContaining('Unknown')]);
  });

  test('under ulimit -f 0 play goes on, unsaved, to a clean end', async () => {
    const pty = await startGame(limited('-f 0'));
    await pty.type('l', /NOT SAVED[\s\S]*2 rolls left/);
    await pty.type('\t\r', "Bea's turn");
    await pty.type('lh', /NOT SAVED[\s\S]*A apply/);
    pty.process.write('\x03');
    expect([await pty.exited, pty.terminal.buffer.active.type]).toEqual([
      { exitCode: 0, signal: 0 },
      'normal',
    ]);
  });
});

describe('a fault', () => {
  const planted = withFlag(
    '--import=data:text/javascript,process.stdout.write = () => { throw new Error("planted") }',
  );

  test('leaves a log with source lines, and says where', async () => {
    const home = newHome();
    const log = join(home, 'fault.log');
    expect(await lastWords('--version', { ...planted, home })).toEqual([
      1,
      `hackahtzee: Something went wrong: planted (details in ${log})`,
    ]);
    const [, file, line, code] = /at (src\/.*?):(\d+):\d+\n +(.*)/.exec(readFileSync(log, 'utf8'));
    expect(code).toContain('.write(');
    expect(readFileSync(file, 'utf8').split('\n')[line - 1]).toContain(code);
  });

  test('is still told where no log can be written', async () => {
    const home = newHome();
    rmSync(home, { recursive: true });
    writeFileSync(home, '');
    expect(await lastWords('--version', { ...planted, home })).toEqual([
      1,
      'hackahtzee: Something went wrong: planted',
    ]);
  });
});
