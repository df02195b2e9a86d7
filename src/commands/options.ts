import type { Game } from '../core/game.ts';
import { LANGUAGES } from '../core/language.ts';
import {
  applies,
  choicesWith,
  type Option,
  type OptionSpecs,
  type Options,
  presetIn,
  type Value,
} from '../core/options.ts';
import { printable, quoted } from '../core/text.ts';
import { listOf } from '../words/format.ts';
import { type Words, wordsIn } from '../words/words.ts';
import { type Flags, misuse } from './command.ts';

/** Lower case, with no accents and no full-width forms. */
export const folded = (typed: string): string =>
  typed
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .trim()
    .toLowerCase();

function wholeIn(typed: string, low: number, high: number): number | undefined {
  const number = /^\+?\d+$/.test(folded(typed)) ? Number(folded(typed)) : Number.NaN;
  return number >= low && number <= high ? number : undefined;
}

export function parseWhole(flag: string, typed: string, low: number, high: number): number {
  const number = wholeIn(typed, low, high);
  if (number !== undefined) return number;
  throw misuse((cli) => cli.notOneOf(`--${flag}`, quoted(typed), cli.wholeNumber(low, high)));
}

type NameIn<Id> = (text: Words, id: Id) => string | undefined;

const squeezed = (name: string): string => folded(name).replace(/[\s_-]/g, '');

function spellings<Id extends Value>(id: Id, nameIn: NameIn<Id>): string[] {
  const names = LANGUAGES.flatMap((lang) => nameIn(wordsIn(lang), id) ?? []);
  return [String(id), ...names].map(squeezed);
}

/** Finds a choice by its id, or by what any language calls it. */
export function findNamed<Id extends Value>(
  typed: string,
  ids: readonly Id[],
  nameIn: NameIn<Id>,
): Id | undefined {
  // Ids are tried first, so that they load no other language.
  return (
    ids.find((id) => String(id) === typed) ??
    ids.find((id) => spellings(id, nameIn).includes(squeezed(typed)))
  );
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
  const { flag, choices, range } = option;
  const named = choices.filter((choice) => !range || typeof choice === 'string');
  const value =
    findNamed(typed, named, (text, id) => game.words(text).options[name].choices?.[id]) ??
    (range && wholeIn(typed, ...range));
  if (value !== undefined) return value;
  throw misuse((cli, { common }) => {
    const allowed = [...named.map(String), ...(range ? [cli.wholeNumber(...range)] : [])];
    return cli.notOneOf(`--${flag}`, quoted(typed), listOf(allowed, common.or));
  });
}

/** Those of the `specs` that the flags set. Options not given are left out. */
function parseSpecs(game: Game, flags: Flags, specs: OptionSpecs = {}): Options {
  const given = Object.entries(specs).flatMap(([name, option]) => {
    const typed = option.flag && flags[option.flag];
    return typed === undefined ? [] : [[name, parseOption(game, name, option, typed)]];
  });
  return Object.fromEntries(given);
}

export const parseDisplayOptions = (game: Game, flags: Flags): Options =>
  parseSpecs(game, flags, game.displayOptions);

/** The options that the flags set. A switch must belong to the preset given, or else `remembered`. */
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

/** Where a hosted table listens: with no `host` on every interface, and with no `port` on the usual. */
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
