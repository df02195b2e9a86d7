import { spawnSync } from 'node:child_process';
import { onTestFinished } from 'vitest';
import { newHome, PROGRAM, Pty, plainEnv } from '../../scripts/pty.ts';
import { createCatalog } from '../../src/commands/catalog.ts';
import { GAME_COMMANDS, GAMES } from '../../src/games.ts';
import { stillHome } from './fixtures.ts';

const wordsOf = (args) => (typeof args === 'string' ? args.split(' ').filter(Boolean) : args);

/** Runs the built program with no terminal. */
export function run(args, { home = newHome(), env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [PROGRAM, ...wordsOf(args)], {
    encoding: 'utf8',
    env: { ...plainEnv(home), ...env },
  });
  return {
    status,
    stdout,
    stderr,
    get json() {
      return JSON.parse(stdout);
    },
  };
}

/** Starts the built program in a pseudo-terminal, and waits for it to show `first`. */
export async function start(args, first, options = {}) {
  const pty = new Pty(wordsOf(args), options);
  onTestFinished(() => pty.close());
  await pty.until(first);
  return pty;
}

/** Runs a command in a terminal to its end. */
export async function finish(args, options) {
  const pty = new Pty(args.split(' '), options);
  const { exitCode } = await pty.exited;
  return [exitCode, pty.output.replace(/\x1b\[[\d?]*\w/g, '').trim()];
}

export const LOOPBACK = '--listen 127.0.0.1:0 --no-animation';

export async function host(args, options = {}) {
  const pty = await start(`host ${args} ${LOOPBACK}`, 'Lobby', { home: stillHome(), ...options });
  return Object.assign(pty, { address: /http:\S+/.exec(pty.screen)[0] });
}

export const CATALOG = createCatalog(GAMES, GAME_COMMANDS);
