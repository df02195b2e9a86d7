import { cpSync, readdirSync, rmSync } from 'node:fs';
import { constants } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { newHome, PROGRAM } from '../../scripts/pty.ts';
import { FATAL_SIGNALS } from '../../src/terminal/fatal-signals.ts';
import { rounds, stillHome } from '../support/fixtures.ts';
import { start } from '../support/program.ts';

const GAME = 'dice --players Ana,Bea --seed a --no-animation';
const startGame = (options, flags = '') =>
  start(`${GAME} ${flags}`, 'Esc menu', { home: stillHome(), ...options });

function isGivenBack({ terminal, output }) {
  const { mouseTrackingMode, bracketedPasteMode, wraparoundMode } = terminal.modes;
  const cursorShows = output.lastIndexOf('\x1b[?25h') > output.lastIndexOf('\x1b[?25l');
  return (
    terminal.buffer.active.type === 'normal' &&
    mouseTrackingMode === 'none' &&
    !bracketedPasteMode &&
    wraparoundMode &&
    cursorShows
  );
}

test('it takes the alternate screen, and a key rewrites only what it changes', async () => {
  const pty = await startGame();
  await pty.type('l', 'Tab scorecard');
  expect([pty.terminal.buffer.active.type, isGivenBack(pty)]).toEqual(['alternate', false]);
  const before = pty.output.length;
  await pty.type('3', 'FROZEN');
  expect(Buffer.byteLength(pty.output.slice(before))).toBeLessThan(600);
  expect(pty.output.match(/\x1b\[[23]J/g)).toEqual(['\x1b[2J']);
});

test('frames never drift: after many keys the screen is what a full repaint draws', async () => {
  const pty = await startGame();
  await pty.type(`${rounds(1, 5, 2)}l12?\x1b[C?\tx`, /Round 6[\s\S]*see the keys\./);
  const { screen, output } = pty;
  await pty.type(
    '\x0c',
    () => pty.output.slice(output.length).includes('Esc') && pty.screen.includes('Esc'),
  );
  expect(pty.screen).toBe(screen);
});

test('an arrow is one key, an unknown sequence does no harm, and Esc alone is a key', async () => {
  const pty = await startGame();
  await pty.type('l\x1b[B', '│▸');
  await pty.type('\x1b[25;5~', 'That key does nothing here');
  await pty.type('\x1b', 'How to play');
});

test('a name takes no mouse report, control key or pasted newline, and no shortcut fires', async () => {
  const pty = await start('dice', 'New game');
  await pty.type('oops\x15q?\x1b[<0;70;2M\x1b[<0;70;2m\x01\x1b[200~h\nl\x1b[201~👨‍👩‍👧\x7f!', '!');
  await pty.type('\r\r\r', "q?h l!'s turn");
  expect(pty.screen).toContain('3 rolls left');
});

test('the keypad freezes a die, and Alt+Q does not quit', async () => {
  const pty = await startGame();
  await pty.type('l\x1bOq', 'FROZEN');
  await pty.type('\x1bq', 'That key does nothing here');
  expect(pty.screen).toContain('2 rolls left');
});

test('a name keeps its marks on screen', async () => {
  const pty = await start('dice --players น้ำ,Bea', 'Esc menu');
  expect(pty.screen).toContain("น้ำ's turn");
});

test('the mouse works, wherever the table lies in the window', async () => {
  const pty = await startGame({ columns: 160, rows: 48 });
  const click = (text, expected) => {
    const row = pty.lines.findIndex((line) => line.includes(text));
    return pty.type(`\x1b[<0;${pty.lines[row].indexOf(text) + 1};${row + 1}M`, expected);
  };
  await click('L roll', '2 rolls left');
  await click('▄▄', 'FROZEN');
  await click('Twos', 'Enter writes 4 points in Twos');
});

test('any size of window is survived, and the game comes back as it was', async () => {
  const pty = await start(GAME, 'N', { columns: 1, rows: 1, home: stillHome() });
  pty.resize(80, 24);
  await pty.until('Esc menu');
  await pty.type('l1', 'FROZEN');
  const { screen } = pty;
  for (const [columns, rows, shown] of [
    [79, 24, '79×24'],
    [467, 145, 'FROZEN'],
    [80, 23, '80×23'],
    [99, 29, 'FROZEN'],
    [20, 5, '20×5'],
  ]) {
    pty.resize(columns, rows);
    await pty.until(shown);
  }
  pty.resize(80, 24);
  await pty.until(() => pty.screen === screen);
  expect(pty.screen).toContain('FROZEN');
});

test('CI=true still draws in colour, and NO_COLOR keeps bold and inverse', async () => {
  const codesOf = async (env) =>
    new Set(
      [...(await startGame({ env })).output.matchAll(/\x1b\[([\d;]*)m/g)].flatMap(([, codes]) =>
        codes.split(';'),
      ),
    );
  expect(await codesOf({ CI: 'true' })).toContain('35');
  expect(await codesOf({ NO_COLOR: '1' })).toEqual(new Set(['', '0', '1', '2', '7']));
});

test('--ascii draws in ASCII, --no-mouse leaves the mouse, and both are settings too', async () => {
  const flagged = await startGame({}, '--ascii --no-mouse');
  await flagged.type('l1', 'FROZEN');
  expect([flagged.output, flagged.terminal.modes.mouseTrackingMode]).toEqual([
    expect.stringMatching(/^[\0-~]+$/),
    'none',
  ]);

  const pty = await start('', 'Settings');
  await pty.type(`\x1b[A\r${'\x1b[B'.repeat(4)}\r\x1b[B\r`, /ASCII drawing +\* On/);
  expect(pty.terminal.modes.mouseTrackingMode).toBe('none');
  await start('', 'H  A  C  K', { home: pty.home });
});

test.each([
  ['--screen-reader', {}],
  ['', { INK_SCREEN_READER: 'true' }],
])(
  'a screen reader (%s %j) gets appended lines and no escape codes, in any window',
  async (flag, env) => {
    const pty = await start(`dice --seed a ${flag}`, 'New game', { env, columns: 70 });
    await pty.type('Ana\r\r\rl2v', '13. Chance: open, would pay 17.');
    expect(pty.output).toMatch(/Ana's turn[\s\S]*Dice: 3 2 4 6 2/);
    expect(pty.output).not.toMatch(/[\x1b─-▟]/);
  },
);

test('with its worker gone, the game goes on and says so', async () => {
  const copy = newHome();
  cpSync(dirname(PROGRAM), copy, { recursive: true });
  rmSync(join(copy, 'worker.cjs'));
  const pty = await startGame({ command: [process.execPath, join(copy, 'hackahtzee.cjs')] });
  await pty.type('lh', 'The coach has stopped working');
  await pty.type('\t1\r', "Bea's turn");
  expect(pty.screen).toContain('0 in Ones');
});

test('when an upgrade has taken a part that it needs, it ends with one line that says so', async () => {
  const copy = newHome();
  cpSync(dirname(PROGRAM), copy, { recursive: true });
  const pty = await startGame({ command: [process.execPath, join(copy, 'hackahtzee.cjs')] });
  for (const file of readdirSync(copy)) if (file.startsWith('es-')) rmSync(join(copy, file));
  pty.process.write('i');
  expect([(await pty.exited).exitCode, isGivenBack(pty)]).toEqual([1, true]);
  expect(pty.screen.trim()).toMatch(/^hackahtzee: Its files have changed/);
});

test.each(['q', 'Q', '\x03'])('%j quits and gives the terminal back', async (key) => {
  const pty = await startGame();
  pty.process.write(key);
  expect([(await pty.exited).exitCode, isGivenBack(pty), pty.screen.trim()]).toEqual([0, true, '']);
});

describe.skipIf(process.platform === 'win32')('signals', () => {
  test.each(FATAL_SIGNALS.filter((signal) => signal in constants.signals))(
    '%s gives the terminal back, and is the cause of death',
    async (signal) => {
      const noCore = ['sh', '-c', 'ulimit -c 0; exec "$@"', 'sh'];
      const pty = await startGame({ command: [...noCore, process.execPath, PROGRAM] });
      pty.process.kill(signal);
      expect([(await pty.exited).signal, isGivenBack(pty)]).toEqual([
        constants.signals[signal],
        true,
      ]);
    },
  );

  test('a closed window is a hang-up, not an abort', async () => {
    const pty = await startGame();
    pty.process.destroy();
    expect((await pty.exited).signal).toBe(constants.signals.SIGHUP);
  });

  test('an uncaught error gives the terminal back, and leaves one line', async () => {
    const fault =
      'data:text/javascript,process.on("SIGUSR2", () => { throw new Error("planted") })';
    const pty = await startGame({
      command: [process.execPath, '--import', fault, PROGRAM],
      columns: 200,
    });
    pty.process.kill('SIGUSR2');
    expect([(await pty.exited).exitCode, isGivenBack(pty), pty.screen.trim()]).toEqual([
      1,
      true,
      `hackahtzee: Something went wrong: planted (details in ${join(pty.home, 'fault.log')})`,
    ]);
  });

  test.each([
    ['stopped', ''],
    ['sent to the background', 'bg; wait %1; '],
  ])('kill ends a game that Ctrl+Z has %s', async (_, first) => {
    const shell = await start(['--norc', '-i'], 'ready>', {
      command: ['bash'],
      home: stillHome(),
      env: { PS1: 'ready>', HISTFILE: '' },
    });
    await shell.type(`set -b; "${process.execPath}" "${PROGRAM}" ${GAME}\r`, 'Esc menu');
    await shell.type('\x1a', /Stopped[\s\S]*ready>/);
    await shell.type(`${first}kill %1\r`, 'Terminated');
    expect(shell.terminal.buffer.active.type).toBe('normal');
  });

  test('Ctrl+Z returns to the shell, and fg to the game', async () => {
    const shell = await start(['--norc', '-i'], 'ready>', {
      command: ['bash'],
      env: { PS1: 'ready>', HISTFILE: '' },
    });
    await shell.type(`"${process.execPath}" "${PROGRAM}" ${GAME}\r`, 'Esc menu');
    await shell.type('l1', 'FROZEN');
    const { screen } = shell;
    await shell.type('\x1a', /Stopped[\s\S]*ready>/);
    expect([shell.terminal.buffer.active.type, shell.terminal.modes.mouseTrackingMode]).toEqual([
      'normal',
      'none',
    ]);
    await shell.type('fg\r', () => shell.screen === screen);
    await shell.type('2', /FROZEN +FROZEN/);
    await shell.type(
      '\x1a',
      () => shell.terminal.buffer.active.type === 'normal' && /ready>\s*$/.test(shell.screen),
    );
    shell.resize(70, 20);
    await shell.type('fg\r', '70×20');
  });
});

test('Alt+←, sent as Esc and an arrow, leaves the name that is being typed', async () => {
  const pty = await start('dice', 'Player 1');
  await pty.type('Ana', 'Ana');
  await pty.type('\x1b\x1b[D', 'does nothing in a name');
  expect(pty.screen).toContain('Ana');
});
