import type { Game } from '../core/game.ts';
import {
  applies,
  choicesWith,
  type Option,
  type OptionSpecs,
  type Options,
  presetIn,
  type Value,
} from '../core/options.ts';
import { areOwn, ownRulesIn } from '../core/own-rules.ts';
import { printable, quoted } from '../core/text.ts';
import type { RuleFiles } from '../storage/rule-files.ts';
import { listOf } from '../words/format.ts';
import {
  allowedValues,
  findNamed,
  folded,
  type NameIn,
  optionValue,
  spellings,
  squeezed,
  wholeIn,
} from '../words/spelling.ts';
import { type Flags, misuse } from './command.ts';

export function parseWhole(flag: string, typed: string, low: number, high: number): number {
  const number = wholeIn(typed, low, high);
  if (number !== undefined) return number;
  throw misuse((cli) => cli.notOneOf(`--${flag}`, quoted(typed), cli.wholeNumber(low, high)));
}

/** Finds a choice by any start of its name that no other choice shares. */
export function findStarted<Id extends string>(
  typed: string,
  ids: readonly Id[],
  nameIn: NameIn<Id>,
): Id | undefined {
  const whole = findNamed(typed, ids, nameIn);
  const start = squeezed(typed);
  if (whole || !start) return whole;
  const found = ids.filter((id) => spellings(id, nameIn).some((name) => name.startsWith(start)));
  if (found.length < 2) return found[0];
  throw misuse((cli, text) => {
    const names = found.map((id) => nameIn(text, id) ?? id);
    return cli.ambiguous(quoted(typed), listOf(names, text.common.or));
  });
}

function parseOption(game: Game, name: string, option: Option, typed: string): Value {
  // `rulesNamed` has already put a family's own rules in the place of their name.
  const value = option.sets && areOwn(typed) ? typed : optionValue(game, name, option, typed);
  if (value !== undefined) return value;
  throw misuse((cli, text) =>
    cli.notOneOf(`--${option.flag}`, quoted(typed), allowedValues(text, option)),
  );
}

/** What `--rules` names: a preset, a rules file, or a family's own rules by their saved name. */
export function rulesNamed(game: Game, typed: string, ruleFiles: RuleFiles): string {
  const option = game.options.rules;
  if (/\.json\s*$|[\\/]/i.test(typed) && !ruleFiles.named(game, typed))
    return ruleFiles.load(game, typed);
  const found = optionValue(game, 'rules', option, typed) ?? ruleFiles.named(game, typed);
  if (found !== undefined) return String(found);
  const { rules, problems } = ruleFiles.list(game);
  const names = rules.map((each) => `“${ownRulesIn(each)?.name}”`);
  // The file that was meant may be one that can't be read.
  throw (
    problems[0] ??
    misuse((cli, text) =>
      cli.notOneOf(
        '--rules',
        quoted(typed),
        allowedValues(text, option, [...names, cli.aRulesFile]),
      ),
    )
  );
}

/** Those of the `specs` that the flags set. Options not given are left out. */
export function parseSpecs(game: Game, flags: Flags, specs: OptionSpecs = {}): Options {
  const given = Object.entries(specs).flatMap(([name, option]) => {
    const typed = option.flag && flags[option.flag];
    return typed === undefined ? [] : [[name, parseOption(game, name, option, typed)]];
  });
  return Object.fromEntries(given);
}

/**
 * The options that the flags set. A switch must belong to the preset in the flags or, failing that,
 * to the one in `remembered`.
 */
export function parseOptions(game: Game, flags: Flags, remembered: Options = {}): Options {
  const { options: specs } = game;
  const given = parseSpecs(game, flags, specs);
  const stray = Object.keys(given).find(
    (name) => !applies(specs, { ...remembered, ...given }, name),
  );
  if (!stray) return given;
  const presets = choicesWith(specs, stray).map((choice) => `--${presetIn(specs)} ${choice}`);
  throw misuse((cli, { common }) =>
    cli.onlyWith(`--${specs[stray].flag}`, listOf(presets, common.or)),
  );
}

type SeatLimits = Pick<Game, 'seats' | 'levels'>;

export function parseComputer(typed: string, { levels }: SeatLimits): string {
  if (levels.length === 0) throw misuse((cli) => cli.onlyPeople(quoted(typed)));
  const [, name = ''] = /^cpu\s*:(.*)$/s.exec(folded(typed)) ?? [];
  const level = findNamed(name, levels, ({ common }, id) => common.levels[id]);
  if (level) return `cpu:${level}`;
  const known = levels.map((each) => `cpu:${each}`);
  throw misuse((cli, { common }) => cli.unknownComputer(quoted(typed), listOf(known, common.or)));
}

const COMPUTER = /(?<=^|\s)cpu\s*:/i;

/**
 * PowerShell puts spaces in place of an unquoted list's commas. No person's name has a computer in
 * it, so one that seems to is such a list.
 */
function namesIn(part: string): string[] {
  const name = printable(part).trim();
  if (!COMPUTER.test(name)) return [name];
  return name.replace(/\s*:\s*/g, ':').split(/\s+(?!\d+(?:\s|$))/);
}

/** Whether `--players` may be a list that has lost its commas, and so may be read wrongly. */
export function lacksCommas(typed: string): boolean {
  const parts = typed.split(/[,，]/);
  const isOneName = parts.length === 1 && !COMPUTER.test(typed);
  return isOneName ? /\S\s+\S/.test(typed) : parts.some((part) => namesIn(part).length > 1);
}

export function parsePlayers(typed: string, game: SeatLimits): string[] {
  const names = typed.replace(/,\s*$/, '').split(/[,，]/).flatMap(namesIn);
  const { most } = game.seats;
  if (names.length > most) throw misuse((cli) => cli.tooManyPlayers(names.length, most));
  return names.map((name) => (COMPUTER.test(name) ? parseComputer(name, game) : name));
}

/** Where a hosted table listens. The defaults are every interface and the usual port. */
export interface Listen {
  readonly host?: string;
  readonly port?: number;
}

/** Reads `HOST:PORT`, with an IPv6 address in brackets, or either part alone. */
export function parseListen(typed: string): Listen {
  const text = folded(typed);
  const [whole, bracketed, named, digits] =
    /^(?:\[([\da-f:.]+)\]|([\w.-]*))(?::(\d+))?$/.exec(/^\d+$/.test(text) ? `:${text}` : text) ??
    [];
  const port = digits === undefined ? undefined : wholeIn(digits, 0, 65_535);
  if (!whole || (digits && port === undefined))
    throw misuse((cli) => cli.notOneOf('--listen', quoted(typed), cli.hostAndPort));
  return { host: bracketed || named || undefined, port };
}
