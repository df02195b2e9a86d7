import manifest from '../package.json' with { type: 'json' };
import {
  COMMANDS,
  type Invocation,
  invocationOf,
  misuse,
  quoted,
  readArguments,
} from './commands/arguments.ts';
import { homeOf, settingsFor } from './commands/environment.ts';
import { help } from './commands/help.ts';
import { parseOptions, parsePlayers } from './commands/options.ts';
import { createProgress } from './commands/progress.ts';
import { printable } from './core/names.ts';
import { explain } from './faults/explain.ts';
import { tryWasm } from './faults/needs.ts';
import { createSaves, type Shelf } from './storage/saves.ts';
import type { Launch } from './store/launch.ts';
import { toAscii } from './text/ascii.ts';
import { listOf } from './text/format.ts';
import { LANGUAGES, Problem, parseLanguage, TEXTS } from './text/text.ts';

const { words, flags, problem } = readArguments(process.argv.slice(2));
const home = homeOf(process.env);
const saves = createSaves(home);
const { settings, broken } = settingsFor(home, flags, process.env);
const text = TEXTS[settings.lang];
const drawn = !settings.screenReader;

/** `Math.random` is seeded by the system, and `node:crypto` is slow to load. */
const newSeed = (): string =>
  Array.from({ length: 16 }, () => Math.floor(Math.random() * 16).toString(16)).join('');

function print(lines: readonly string[], stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(lines.map((line) => `${settings.ascii ? toAscii(line) : line}\n`).join(''));
}

function warn(line: string): void {
  print([`hackahtzee: ${printable(line)}`], process.stderr);
}

async function readShelf(): Promise<Shelf> {
  const shelf = await saves.list();
  for (const each of shelf.problems) warn(each.say(text));
  return shelf;
}

async function launchFor({ command, flags }: Invocation): Promise<Launch> {
  if (command === 'dice' || command === 'chinchon') {
    const players = flags.players === undefined ? undefined : parsePlayers(flags.players, command);
    return { at: command, players, options: parseOptions(flags), seed: flags.seed };
  }
  if (command !== 'resume') return { at: command === 'challenge' ? command : 'menu' };
  const { games, problems } = await readShelf();
  const latest = games.find(({ finished }) => !finished);
  if (!latest) throw new Problem(({ common }) => common.menu.nothingToContinue);
  return { at: 'save', file: latest.file, notice: problems[0]?.say(text) };
}

async function main(): Promise<void> {
  if (problem) throw problem;
  const { lang } = flags;
  if (lang !== undefined && !parseLanguage(lang)) {
    throw misuse((cli, { common }) =>
      cli.notOneOf('--lang', quoted(lang), listOf(LANGUAGES, common.or)),
    );
  }
  const invocation = invocationOf(words, flags);
  if ('version' in flags) return print([manifest.version]);
  if ('help' in invocation.flags) return print(help(text, invocation.command));

  const notice = broken ? text.common.disk.settingsBroken : '';
  // Each kind of command loads only its own half: Ink takes longer to load than most answers take.
  if (COMMANDS[invocation.command].flags.includes('json')) {
    const { answer } = await import('./commands/answer.ts');
    const progress = createProgress(text, process.stderr, process.stderr.isTTY && drawn);
    const report = await answer(invocation, { saves, drawn, readShelf, newSeed, progress });
    if (notice) warn(notice);
    if ('json' in flags) process.stdout.write(`${JSON.stringify(report.json, null, 2)}\n`);
    else print(report.lines(text));
    return;
  }

  const start = await launchFor(invocation);
  if (!process.stdin.isTTY || !process.stdout.isTTY)
    throw new Problem(({ cli }) => cli.needsTerminal);

  tryWasm();
  const { play } = await import('./play.tsx');
  await play({ home, newSeed, settings, notice, start });
}

function fail(error: unknown): void {
  // A reader such as `head` may close the pipe when it has seen enough.
  if ((error as NodeJS.ErrnoException | undefined)?.code === 'EPIPE') process.exit(0);
  const problem = explain(error, home);
  // The terminal is given back on exit, and the line must come after that to be seen.
  process.on('exit', () => warn(problem.say(text)));
  process.exit(problem.exitCode);
}

process.on('uncaughtException', fail);
main().catch(fail);
