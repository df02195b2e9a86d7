import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type IPty, spawn } from '@lydell/node-pty';
import xterm, { type Terminal } from '@xterm/headless';

export const PROGRAM = fileURLToPath(new URL('../dist/hackahtzee.cjs', import.meta.url));

export const newHome = (): string => mkdtempSync(join(tmpdir(), 'hackahtzee-'));

/** The environment of a plain English terminal, with nothing in it that changes how Node starts. */
export function plainEnv(home: string): Record<string, string> {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(NODE_|LC_|LANG|CI$|NO_COLOR|FORCE_COLOR|INK_)/.test(name),
  );
  return {
    ...Object.fromEntries(inherited),
    TERM: 'xterm-256color',
    LANG: 'en_US.UTF-8',
    HACKAHTZEE_HOME: home,
  };
}

export interface Options {
  readonly columns?: number;
  readonly rows?: number;
  readonly home?: string;
  readonly env?: Record<string, string>;
  /** What to run in place of the built program. */
  readonly command?: readonly string[];
}

/** The built program in a real pseudo-terminal, with an emulator to read its screen from. */
export class Pty {
  readonly home: string;
  readonly process: IPty;
  readonly terminal: Terminal;
  readonly exited: Promise<{ exitCode: number; signal?: number }>;
  /** All that the program has written. */
  output = '';
  /** When it last wrote, before any time spent in the emulator. */
  wroteAt = 0;

  constructor(args: readonly string[], options: Options = {}) {
    const {
      columns: cols = 80,
      rows = 24,
      home = newHome(),
      command = [process.execPath, PROGRAM],
    } = options;
    this.home = home;
    this.terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
    this.process = spawn(command[0], [...command.slice(1), ...args], {
      cols,
      rows,
      env: { ...plainEnv(home), ...options.env },
    });
    this.process.onData((data) => {
      this.wroteAt = performance.now();
      this.output += data;
      this.terminal.write(data);
    });
    this.exited = new Promise((resolve) =>
      this.process.onExit((end) => this.terminal.write('', () => resolve(end))),
    );
  }

  get lines(): string[] {
    const { buffer, rows } = this.terminal;
    return Array.from(
      { length: rows },
      (_, row) =>
        buffer.active
          .getLine(buffer.active.baseY + row)
          ?.translateToString()
          .trimEnd() ?? '',
    );
  }

  get screen(): string {
    return this.lines.join('\n');
  }

  /** Types the keys, and waits until the screen shows what is `expected`. */
  type(keys: string, expected: string | RegExp | (() => boolean)): Promise<void> {
    if (keys) this.process.write(keys);
    return this.until(expected);
  }

  until(expected: string | RegExp | (() => boolean), timeout = 20_000): Promise<void> {
    const isMet = (): boolean =>
      typeof expected === 'function'
        ? expected()
        : typeof expected === 'string'
          ? this.screen.includes(expected)
          : expected.test(this.screen);
    if (isMet()) return Promise.resolve();
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error(`Never saw ${expected} in:\n${this.screen}`)),
        timeout,
      );
      const watch = this.terminal.onWriteParsed(() => {
        if (!isMet()) return;
        clearTimeout(timer);
        watch.dispose();
        resolve();
      });
    });
  }

  resize(columns: number, rows: number): void {
    this.terminal.resize(columns, rows);
    this.process.resize(columns, rows);
  }

  async close(): Promise<void> {
    this.process.kill('SIGKILL');
    await this.exited;
  }
}
