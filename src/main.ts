import manifest from '../package.json' with { type: 'json' };
import { readArguments, readInvocation } from './commands/arguments.ts';
import { createCatalog } from './commands/catalog.ts';
import { type Command, type Invocation, misuse } from './commands/command.ts';
import { findDataFolder, settingsFor } from './commands/environment.ts';
import { problemFor, tryWasm } from './commands/faults.ts';
import { help } from './commands/help.ts';
import {
  lacksCommas,
  parseListen,
  parseOptions,
  parsePlayers,
  parseSpecs,
  rulesNamed,
} from './commands/options.ts';
import { MOST_INVITED } from './core/challenge.ts';
import { LANGUAGES, parseLanguage } from './core/language.ts';
import { LEVELS, seatPlayers } from './core/players.ts';
import { asSettings, type Settings, savedOptions } from './core/settings.ts';
import { printable, quoted } from './core/text.ts';
import { GAME_COMMANDS, GAMES } from './games.ts';
import type { PlayOptions } from './play.ts';
import { asInRuleFiles, createRuleFiles } from './storage/rule-files.ts';
import { createSaves, lastUnfinished } from './storage/saves.ts';
import type { Launch } from './store/store.ts';
import { toAscii } from './terminal/ascii.ts';
import { listOf, namesOf } from './words/format.ts';
import { Problem, type Words, wordsIn } from './words/words.ts';
import { assetsAt } from './worker/assets.ts';

const catalog = createCatalog(GAMES, GAME_COMMANDS);
const { words, flags, problem } = readArguments(catalog, process.argv.slice(2));
const dataFolder = findDataFolder(process.env);
const saves = createSaves(dataFolder, GAMES);
const ruleFiles = createRuleFiles(dataFolder);
const { settings: stored, fault } = settingsFor(dataFolder, GAMES, flags, process.env);
const text = wordsIn(stored.lang);

/** Any game may be hosted later, so no guest must be able to guess a seed. */
const newSeed = (): string => process.getBuiltinModule('node:crypto').randomUUID();

function print(lines: readonly string[], stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(lines.map((line) => `${stored.ascii ? toAscii(line) : line}\n`).join(''));
}

function warn(say: (text: Words) => string): void {
  print([`hackahtzee: ${printable(say(text))}`], process.stderr);
}

function resume(): Extract<Launch, { at: 'save' }> {
  const last = lastUnfinished(saves, stored.lastGame);
  const { file, problems } = last ? { file: last.file, problems: [] } : saves.latest();
  for (const each of problems) warn(each.say);
  if (!file) throw new Problem(({ common }) => common.menu.nothingToContinue);
  if (saves.isOpenElsewhere(file)) throw new Problem(({ common }) => common.disk.openElsewhere);
  return { at: 'save', file, notice: problems[0]?.say(text) };
}

function playersFor({ name, game }: Command): string[] | undefined {
  const most = name === 'host' ? Math.max(...GAMES.map(({ seats }) => seats.most)) : MOST_INVITED;
  const seating = game ?? { seats: { fewest: 1, most }, levels: name === 'host' ? LEVELS : [] };
  if (flags.players === undefined) return undefined;
  if (!name.startsWith('learn')) return parsePlayers(flags.players, seating);
  const learners = parsePlayers(flags.players, { seats: { fewest: 1, most }, levels: [] });
  if (learners.length > 1) throw misuse((cli) => cli.oneLearner);
  return learners;
}

/** Says how a `--players` that may have lost its commas was read. */
function seatingNotice(typed: readonly string[]): string {
  const { setup, and } = text.common;
  const names = namesOf(text, seatPlayers(typed, String));
  return names.length === 1 ? setup.seatedOne(names[0]) : setup.seated(listOf(names, and));
}

function launchFor(
  { command, flags }: Invocation,
  players: string[] | undefined,
): PlayOptions['start'] {
  const { name, game } = command;
  const options = game && parseOptions(game, flags, savedOptions(stored, game.options));
  const request = game && { game, players, options, seed: flags.seed };
  if (name === 'host resume') return { at: 'host', wanted: { resume: () => resume().file } };
  if (name.startsWith('host')) return { at: 'host', wanted: request ?? { players } };
  if (name.startsWith('learn')) {
    const [learner] = seatPlayers(players ?? [], () => text.common.unnamed(1));
    return { at: 'lessons', game, options, name: learner };
  }
  if (request) return { at: 'game', ...request };
  if (name === 'challenge') return { at: name, players };
  return name === 'resume' ? resume() : { at: 'menu' };
}

/** The stored settings, with any display option that a flag sets for this run. */
function settingsForRun(): Settings {
  const given = GAMES.map((game) =>
    asSettings(game.displayOptions, parseSpecs(game, flags, game.displayOptions)),
  );
  return Object.assign(
    {},
    stored,
    ...GAMES.map((game) => asInRuleFiles(ruleFiles, game, stored)),
    ...given,
  );
}

function withRulesRead(invocation: Invocation): Invocation {
  const { game } = invocation.command;
  if (!game || flags.rules === undefined) return invocation;
  return { ...invocation, flags: { ...flags, rules: rulesNamed(game, flags.rules, ruleFiles) } };
}

async function main(): Promise<void> {
  if (problem) throw problem;
  const { lang } = flags;
  if (lang !== undefined && !parseLanguage(lang)) {
    throw misuse((cli, { common }) =>
      cli.notOneOf('--lang', quoted(lang), listOf(LANGUAGES, common.or)),
    );
  }
  const invocation = readInvocation(catalog, words, flags);
  const { command } = invocation;
  if ('version' in flags) return print([manifest.version]);
  if ('help' in invocation.flags) return print(help(text, catalog, command));
  const settings = settingsForRun();
  const notice = fault ? text.common.disk.settingsFaults[fault] : '';

  if (command.answer) {
    const drawn = !settings.screenReader;
    const context = { saves, settings, assets: assetsAt(dataFolder), drawn, newSeed, warn };
    const report = await command.answer(withRulesRead(invocation), context);
    if (notice) warn(() => notice);
    if ('json' in flags) process.stdout.write(`${JSON.stringify(report.json, null, 2)}\n`);
    else print(report.lines(text));
    return;
  }

  if (command.name === 'join') {
    const [typed] = invocation.words;
    if (!typed) throw misuse((cli) => cli.missing(cli.anAddress));
    const { join } = await import('./hosting/join.ts');
    return join({ typed, name: flags.name, dataFolder, games: GAMES, settings });
  }

  const players = playersFor(command);
  const seated = players && lacksCommas(flags.players ?? '') ? seatingNotice(players) : '';
  const start = launchFor(withRulesRead(invocation), players);
  const listen = flags.listen === undefined ? undefined : parseListen(flags.listen);
  if (!process.stdin.isTTY || !process.stdout.isTTY)
    throw new Problem(({ cli }) => cli.needsTerminal);
  tryWasm();
  // Ink takes longer to load than most commands take to answer, so only playing loads it.
  const { play } = await import('./play.ts');
  await play({
    dataFolder,
    saves,
    ruleFiles,
    newSeed,
    settings,
    notice: notice || seated,
    start,
    listen,
  });
}

function fail(error: unknown): void {
  // A reader such as `head` may close the pipe when it has seen enough.
  if ((error as NodeJS.ErrnoException | undefined)?.code === 'EPIPE') process.exit(0);
  const problem = problemFor(error, dataFolder);
  // The terminal is given back on exit, and the line must come after that to be seen.
  process.on('exit', () => warn(problem.say));
  process.exit(problem.exitCode);
}

process.on('uncaughtException', fail);
main().catch(fail);
