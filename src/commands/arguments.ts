import { parseArgs } from 'node:util';
import { quoted } from '../core/text.ts';
import type { Words } from '../text/words.ts';
import { listOf } from '../words/format.ts';
import { Problem } from '../words/words.ts';
import { COMMANDS, COMMON_FLAGS, type Command, commandName } from './catalog.ts';

/** A flag that takes no value holds the empty string. */
export type Flags = Readonly<Record<string, string | undefined>>;

export interface Invocation {
  readonly command: Command;
  readonly words: readonly string[];
  readonly flags: Flags;
}

export const misuse = (say: (cli: Words['cli'], text: Words) => string): Problem =>
  new Problem((text) => say(text.cli, text), 2);

/** Lower case, with no accents and no full-width forms. */
export const folded = (typed: string): string =>
  typed
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .trim()
    .toLowerCase();

const SHORT: Record<string, string> = { '-h': '--help', '-v': '--version', '-V': '--version' };

const KNOWN_FLAGS = [...COMMON_FLAGS, ...COMMANDS.flatMap(({ flags }) => flags)];

/** Reads all that it can, so that even a complaint is in the language asked for. */
export function readArguments(args: string[]): {
  words: string[];
  flags: Flags;
  problem?: Problem;
} {
  const options = Object.fromEntries(
    KNOWN_FLAGS.filter(({ value }) => value).map(({ name }) => [name, { type: 'string' as const }]),
  );
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const flags: Record<string, string> = {};
  let problem: Problem | undefined;
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { rawName, value, inlineValue } = token;
    const flag = KNOWN_FLAGS.find(({ name }) => `--${name}` === (SHORT[rawName] ?? rawName));
    if (!flag) problem ??= misuse((cli) => cli.unknownFlag(quoted(args[token.index])));
    else if (!flag.value && value !== undefined)
      problem ??= misuse((cli) => cli.takesNoValue(rawName));
    else if (flag.value && (value === undefined || (!inlineValue && value.startsWith('--'))))
      problem ??= misuse((cli) => cli.needsValue(rawName));
    else if (flag.joiner && flag.name in flags) flags[flag.name] += flag.joiner + value;
    else flags[flag.name] = value ?? '';
  }
  return { words: positionals, flags, problem };
}

function findCommand(typed: readonly string[], wantsHelp: boolean): Command | undefined {
  const [first = '', second = ''] = typed.map(folded);
  const named = (name: string): Command | undefined =>
    COMMANDS.find((command) => commandName(command) === name);
  const command = named(`${first} ${second}`) ?? named(first);
  if (command) return command;
  const longer = COMMANDS.map(commandName).filter((name) => name.startsWith(`${first} `));
  if (longer.length === 0) throw misuse((cli) => cli.unknownCommand(quoted(typed[0])));
  if (!wantsHelp) throw misuse((cli, { common }) => cli.whichGame(listOf(longer, common.or)));
  return undefined;
}

export function readInvocation(typed: readonly string[], flags: Flags): Invocation {
  if (folded(typed[0] ?? '') === 'help')
    return readInvocation(typed.slice(1), { ...flags, help: '' });
  const command = findCommand(typed, 'help' in flags);
  if (!command) return { command: COMMANDS[0], words: [], flags };
  const name = commandName(command);
  const words = typed.slice(name.split(' ').length);
  const allowed = [...COMMON_FLAGS, ...command.flags].map((flag) => flag.name);
  const misplaced = Object.keys(flags).find((flag) => !allowed.includes(flag));
  if (misplaced) throw misuse((cli) => cli.misplacedFlag(`--${misplaced}`, name || 'hackahtzee'));
  const extra = words[{ FILE: 1, none: 0 }[command.words ?? 'none'] ?? Infinity];
  if (extra !== undefined) throw misuse((cli) => cli.extraWord(quoted(extra)));
  return { command, words, flags };
}
