import { parseArgs } from 'node:util';
import { ellipsize, printable } from '../core/names.ts';
import { Problem, type Text } from '../text/text.ts';

export type Command = keyof Text['cli']['commands'];
export type Flag = keyof Text['cli']['flags'];

/** Each flag that takes a value, with how the help writes that value. */
export const VALUES: Partial<Record<Flag, string>> = {
  players: 'LIST',
  rules: 'RULES',
  target: 'TARGET',
  limit: 'N',
  'cut-max': 'N',
  seed: 'TEXT',
  games: 'N',
  'rolls-left': 'N',
  card: 'BOX=N,...',
  lang: 'es|en',
};

export const COMMON_FLAGS: Flag[] = [
  'lang',
  'ascii',
  'no-color',
  'no-animation',
  'no-mouse',
  'screen-reader',
  'help',
  'version',
];

const DICE_FLAGS: Flag[] = ['players', 'rules', 'target', 'seed'];
const CHINCHON_FLAGS: Flag[] = ['players', 'limit', 'cut-max', 'seed'];

export const COMMANDS: Record<Command, { readonly words?: string; readonly flags: Flag[] }> = {
  '': { flags: [] },
  dice: { flags: DICE_FLAGS },
  chinchon: { flags: CHINCHON_FLAGS },
  challenge: { flags: [] },
  resume: { flags: [] },
  stats: { flags: ['json'] },
  review: { words: 'FILE', flags: ['json'] },
  'advise dice': { words: '[DICE]', flags: ['rolls-left', 'card', 'rules', 'target', 'json'] },
  'advise chinchon': { words: 'CARDS', flags: ['json'] },
  'simulate dice': { flags: [...DICE_FLAGS, 'games', 'json'] },
  'simulate chinchon': { flags: [...CHINCHON_FLAGS, 'games', 'json'] },
};

/** A flag that takes no value holds the empty string. */
export type Flags = Partial<Record<Flag, string>>;

export interface Invocation {
  readonly command: Command;
  readonly words: readonly string[];
  readonly flags: Flags;
}

export const misuse = (say: (cli: Text['cli'], text: Text) => string): Problem =>
  new Problem((text) => say(text.cli, text), 2);

/** What the user typed, safe and short enough to repeat in an error. */
export const quoted = (typed: string): string => ellipsize(printable(typed), 40);

/** Lower case, with no accents. */
export const folded = (typed: string): string =>
  typed
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .trim()
    .toLowerCase();

const SHORT: Record<string, Flag> = { '-h': 'help', '-v': 'version', '-V': 'version' };
const KNOWN_FLAGS = [...COMMON_FLAGS, ...Object.values(COMMANDS).flatMap(({ flags }) => flags)];

/** Reads all that it can, so that even a complaint is in the language asked for. */
export function readArguments(args: string[]): {
  words: string[];
  flags: Flags;
  problem?: Problem;
} {
  const options = Object.fromEntries(
    Object.keys(VALUES).map((flag) => [flag, { type: 'string' as const }]),
  );
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const flags: Flags = {};
  let problem: Problem | undefined;
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { rawName, value } = token;
    const flag = SHORT[rawName] ?? KNOWN_FLAGS.find((name) => `--${name}` === rawName);
    if (!flag) problem ??= misuse((cli) => cli.unknownFlag(quoted(args[token.index])));
    else if (!VALUES[flag] && value !== undefined)
      problem ??= misuse((cli) => cli.takesNoValue(rawName));
    else if (
      VALUES[flag] &&
      (value === undefined || (!token.inlineValue && value.startsWith('--')))
    ) {
      problem ??= misuse((cli) => cli.needsValue(rawName));
    } else flags[flag] = flag === 'card' && flags.card ? `${flags.card},${value}` : (value ?? '');
  }
  return { words: positionals, flags, problem };
}

export function invocationOf(typed: readonly string[], flags: Flags): Invocation {
  if (folded(typed[0] ?? '') === 'help')
    return invocationOf(typed.slice(1), { ...flags, help: '' });
  const [first = '', second = ''] = typed.map(folded);
  const command = [`${first} ${second}`, first].find((name): name is Command =>
    Object.hasOwn(COMMANDS, name),
  );
  if (command === undefined) {
    if (first !== 'advise' && first !== 'simulate')
      throw misuse((cli) => cli.unknownCommand(quoted(typed[0])));
    if (!('help' in flags)) throw misuse((cli) => cli.whichGame(first));
    return { command: '', words: [], flags };
  }

  const words = typed.slice(command.split(' ').length);
  const allowed: string[] = [...COMMON_FLAGS, ...COMMANDS[command].flags];
  const misplaced = Object.keys(flags).find((flag) => !allowed.includes(flag));
  if (misplaced)
    throw misuse((cli) => cli.misplacedFlag(`--${misplaced}`, command || 'hackahtzee'));
  const extra = words[{ FILE: 1, none: 0 }[COMMANDS[command].words ?? 'none'] ?? Infinity];
  if (extra !== undefined) throw misuse((cli) => cli.extraWord(quoted(extra)));
  return { command, words, flags };
}
