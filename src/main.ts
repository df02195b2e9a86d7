import manifest from '../package.json' with { type: 'json' };
import { type Invocation, misuse, readArguments, readInvocation } from './commands/arguments.ts';
import { printsAnswer } from './commands/catalog.ts';
import { homeOf, settingsFor } from './commands/environment.ts';
import { explain, tryWasm } from './commands/faults.ts';
import { help } from './commands/help.ts';
import { parseOptions, parsePlayers } from './commands/options.ts';
import { createProgress } from './commands/simulate.ts';
import { MOST_INVITED } from './core/challenge.ts';
import { LANGUAGES, parseLanguage } from './core/language.ts';
import { asSettings } from './core/settings.ts';
import { printable, quoted } from './core/text.ts';
import { GAMES } from './games.ts';
import { createSaves, lastUnfinished, type SaveList } from './storage/saves.ts';
import type { Launch } from './store/launch.ts';
import { toAscii } from './terminal/ascii.ts';
import type { Words } from './text/words.ts';
import { listOf } from './words/format.ts';
import { Problem, TEXTS } from './words/words.ts';
import { readAsset } from './worker/assets.ts';

const { words, flags, problem } = readArguments(process.argv.slice(2));
const home = homeOf(process.env);
const saves = createSaves(home);
const { settings: stored, broken } = settingsFor(home, flags, process.env);
const text = TEXTS[stored.lang];
const drawn = !stored.screenReader;

/** `Math.random` is seeded by the system, and `node:crypto` is slow to load. */
const newSeed = (): string =>
  Array.from({ length: 16 }, () => Math.floor(Math.random() * 16).toString(16)).join('');

function print(lines: readonly string[], stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(lines.map((line) => `${stored.ascii ? toAscii(line) : line}\n`).join(''));
}

function warn(say: (text: Words) => string): void {
  print([`hackahtzee: ${printable(say(text))}`], process.stderr);
}

async function listSaves(): Promise<SaveList> {
  const shelf = await saves.list();
  for (const each of shelf.problems) warn(each.say);
  return shelf;
}

function resume(): Launch {
  const last = lastUnfinished(saves, stored.lastGame);
  const { file, problems } = last ? { file: last.file, problems: [] } : saves.latest();
  for (const each of problems) warn(each.say);
  if (!file) throw new Problem(({ common }) => common.menu.nothingToContinue);
  return { at: 'save', file, notice: problems[0]?.say(text) };
}

function launchFor({ command: { verb, game } }: Invocation): Launch {
  const seating = game ?? { seats: { fewest: 1, most: MOST_INVITED }, levels: [] };
  const players = flags.players === undefined ? undefined : parsePlayers(flags.players, seating);
  if (game)
    return { at: 'game', game, players, options: parseOptions(game, flags), seed: flags.seed };
  if (verb === 'challenge') return { at: verb, players };
  return verb === 'resume' ? resume() : { at: 'menu' };
}

async function main(): Promise<void> {
  if (problem) throw problem;
  const { lang } = flags;
  if (lang !== undefined && !parseLanguage(lang)) {
    throw misuse((cli, { common }) =>
      cli.notOneOf('--lang', quoted(lang), listOf(LANGUAGES, common.or)),
    );
  }
  const invocation = readInvocation(words, flags);
  if ('version' in flags) return print([manifest.version]);
  if ('help' in invocation.flags) return print(help(text, invocation.command));

  const looks = GAMES.map((game) =>
    asSettings(game.displayOptions, parseOptions(game, flags, game.displayOptions ?? {})),
  );
  const settings = Object.assign({}, stored, ...looks);
  const notice = broken ? text.common.disk.settingsBroken : '';
  // Each kind of command loads only its own half: Ink takes longer to load than most answers take.
  if (printsAnswer(invocation.command)) {
    const { answer } = await import('./commands/answer.ts');
    const progress = createProgress(text, process.stderr, process.stderr.isTTY && drawn);
    const tools = { saves, settings, assets: readAsset, drawn, listSaves, newSeed, warn, progress };
    const report = await answer(invocation, tools);
    if (notice) warn(() => notice);
    if ('json' in flags) process.stdout.write(`${JSON.stringify(report.json, null, 2)}\n`);
    else print(report.lines(text));
    return;
  }

  const start = launchFor(invocation);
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
  process.on('exit', () => warn(problem.say));
  process.exit(problem.exitCode);
}

process.on('uncaughtException', fail);
main().catch(fail);
