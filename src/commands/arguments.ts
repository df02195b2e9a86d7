import { parseArgs } from 'node:util';
import { quoted } from '../core/text.ts';
import { listOf } from '../words/format.ts';
import { folded } from '../words/spelling.ts';
import type { Problem } from '../words/words.ts';
import type { Catalog } from './catalog.ts';
import { type Command, type Flags, type Invocation, misuse } from './command.ts';

const SHORT: Record<string, string> = { '-h': '--help', '-v': '--version', '-V': '--version' };

/** Returns a bad flag as a `problem` and reads on, so that `--lang` still sets its language. */
export function readArguments(
  { commands, commonFlags }: Catalog,
  args: string[],
): {
  words: string[];
  flags: Flags;
  problem?: Problem;
} {
  const known = [...commonFlags, ...commands.flatMap(({ flags }) => flags)];
  const options = Object.fromEntries(
    known.filter(({ value }) => value).map(({ name }) => [name, { type: 'string' as const }]),
  );
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const flags: Record<string, string> = {};
  let problem: Problem | undefined;
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { rawName, value, inlineValue } = token;
    const flag = known.find(({ name }) => `--${name}` === (SHORT[rawName] ?? rawName));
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

function findCommand(
  commands: readonly Command[],
  typed: readonly string[],
  wantsHelp: boolean,
): Command | undefined {
  const [first = '', second = ''] = typed.map(folded);
  const named = (name: string): Command | undefined => commands.find((each) => each.name === name);
  const command = named(`${first} ${second}`) ?? named(first);
  if (command) return command;
  const longer = commands.map(({ name }) => name).filter((name) => name.startsWith(`${first} `));
  if (longer.length === 0) throw misuse((cli) => cli.unknownCommand(quoted(typed[0])));
  if (!wantsHelp) throw misuse((cli, { common }) => cli.whichGame(listOf(longer, common.or)));
  return undefined;
}

export function readInvocation(
  catalog: Catalog,
  typed: readonly string[],
  flags: Flags,
): Invocation {
  const { commands, commonFlags } = catalog;
  if (folded(typed[0] ?? '') === 'help')
    return readInvocation(catalog, typed.slice(1), { ...flags, help: '' });
  const command = findCommand(commands, typed, 'help' in flags);
  if (!command) return { command: commands[0], words: [], flags };
  const { name, mostWords = command.words ? Infinity : 0 } = command;
  const words = typed.slice(name.split(' ').length);
  const allowed = [...commonFlags, ...command.flags].map((flag) => flag.name);
  const misplaced = Object.keys(flags).find((flag) => !allowed.includes(flag));
  if (misplaced) throw misuse((cli) => cli.misplacedFlag(`--${misplaced}`, name || 'hackahtzee'));
  if (words.length > mostWords) throw misuse((cli) => cli.extraWord(quoted(words[mostWords])));
  return { command, words, flags };
}
