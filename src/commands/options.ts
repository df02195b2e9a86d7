import { ANY_CARD, type Options as ChinchonOptions, MAX_LIMIT } from '../chinchon/rules.ts';
import type { GameName } from '../core/history.ts';
import { LEVELS, type Level } from '../core/players.ts';
import { type Options as DiceOptions, MAX_PLAYERS } from '../dice/rules.ts';
import { RULE_SETS } from '../dice/scorecard.ts';
import { MAX_TARGET, TARGET_NAMES, type Target } from '../dice/targets.ts';
import { listOf } from '../text/format.ts';
import { LANGUAGES, TEXTS, type Text } from '../text/text.ts';
import { type Flag, type Flags, folded, misuse, quoted } from './arguments.ts';

function wholeIn(typed: string, low: number, high: number): number | undefined {
  const number = /^\s*\+?\d+\s*$/.test(typed) ? Number(typed) : Number.NaN;
  return number >= low && number <= high ? number : undefined;
}

export function parseWhole(flag: Flag, typed: string, low: number, high: number): number {
  const number = wholeIn(typed, low, high);
  if (number === undefined)
    throw misuse((cli) => cli.notOneOf(`--${flag}`, quoted(typed), cli.wholeNumber(low, high)));
  return number;
}

/** Finds a choice by its id, or by what any language calls it. */
export function findNamed<Id extends string>(
  typed: string,
  ids: readonly Id[],
  nameIn: (text: Text, id: Id) => string,
): Id | undefined {
  const squeezed = (name: string): string => folded(name).replace(/[\s_-]/g, '');
  return ids.find((id) =>
    [id, ...LANGUAGES.map((lang) => nameIn(TEXTS[lang], id))]
      .map(squeezed)
      .includes(squeezed(typed)),
  );
}

export function parseRules(typed: string): DiceOptions['rules'] {
  const rules = findNamed(typed, RULE_SETS, ({ dice }, id) => dice.rules[id][0]);
  if (!rules)
    throw misuse((cli, { common }) =>
      cli.notOneOf('--rules', quoted(typed), listOf(RULE_SETS, common.or)),
    );
  return rules;
}

function parseTarget(typed: string): Target {
  const target =
    findNamed(typed, TARGET_NAMES, ({ dice }, id) => dice.targets[id]) ??
    wholeIn(typed, 0, MAX_TARGET);
  if (target !== undefined) return target;
  throw misuse((cli, { common }) =>
    cli.notOneOf(
      '--target',
      quoted(typed),
      listOf([...TARGET_NAMES, cli.wholeNumber(0, MAX_TARGET)], common.or),
    ),
  );
}

/** The options of either game, as far as the flags give them. */
export function parseOptions({
  rules,
  target,
  limit,
  'cut-max': cutMax,
}: Flags): Partial<DiceOptions & ChinchonOptions> {
  return {
    ...(rules !== undefined && { rules: parseRules(rules) }),
    ...(target !== undefined && { target: parseTarget(target) }),
    ...(limit !== undefined && { limit: parseWhole('limit', limit, 1, MAX_LIMIT) }),
    ...(cutMax !== undefined && { cutMax: parseWhole('cut-max', cutMax, 0, ANY_CARD) }),
  };
}

export function parseLevel(typed: string): Level {
  const [, name = ''] = /^cpu\s*:(.*)$/s.exec(folded(typed)) ?? [];
  const level = findNamed(name, LEVELS, ({ common }, id) => common.levels[id]);
  if (!level) throw misuse((cli) => cli.unknownComputer(quoted(typed)));
  return level;
}

export function parsePlayers(typed: string, game: GameName): string[] {
  const names = typed
    .replace(/,\s*$/, '')
    .split(/[,，]/)
    .map((name) => name.trim());
  const most = game === 'dice' ? MAX_PLAYERS : 2;
  if (names.length > most) throw misuse((cli) => cli.tooManyPlayers(names.length, most));
  return names.map((name) => (/^cpu\s*:/i.test(name) ? `cpu:${parseLevel(name)}` : name));
}
