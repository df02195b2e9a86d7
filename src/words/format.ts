import stringWidth from 'string-width';
import type { Game } from '../core/game.ts';
import type { OptionWords } from '../core/language.ts';
import type { Value } from '../core/options.ts';
import { areOwn, nameOfRules, presetOf } from '../core/own-rules.ts';
import { levelOf } from '../core/players.ts';
import type { StatsGroup } from '../core/stats.ts';
import { ellipsize, padEnd, padStart } from '../core/text.ts';
import type { Words } from './words.ts';

export function nameOf({ common }: Words, player: string): string {
  const level = levelOf(player);
  return level ? player.replace(`cpu:${level}`, `CPU ${common.levels[level]}`) : player;
}

export function namesOf(text: Words, players: readonly string[]): string[] {
  return players.map((player) => nameOf(text, player));
}

export function listOf(items: readonly string[], joinLast: (last: string) => string): string {
  if (items.length < 2) return items.join();
  return `${items.slice(0, -1).join(', ')} ${joinLast(items[items.length - 1])}`;
}

export const capitalized = (phrase: string): string =>
  phrase.replace(/^./, (first) => first.toUpperCase());

export function decimal({ common }: Words, number: number, digits = 1): string {
  return number.toFixed(digits).replace('.', common.decimalPoint).replace('-', '−');
}

/** A whole number, with a true minus sign. */
export const figure = (number: number): string => String(number).replace('-', '−');

export function signed(digits: string): string {
  return /^[-−]/.test(digits) ? digits.replace('-', '−') : `+${digits}`;
}

/** A small chance reads better as odds, and only a certainty may round to 0% or 100%. */
export function chanceOf(text: Words, chance: number): string {
  if (chance === 0) return '0%';
  if (chance > 1 - 2e-6) return '100%';
  if (chance < 1e-6) return text.common.underAMillionth;
  if (chance >= 0.05) return `${Math.min(99, Math.round(chance * 100))}%`;
  return text.common.oneIn(Number((1 / chance).toPrecision(chance > 0.01 ? 2 : 1)));
}

/** The local date, as `2026-12-25`. */
export function dateOf(moment: Date): string {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 10);
}

/** Lines up rows of cells. `aligns` has an `l` or an `r` for each column. */
export function tabulate(rows: readonly (readonly string[])[], aligns: string, gap = 2): string[] {
  const widths = [...aligns].map((_, column) => widestOf(rows.map((row) => row[column])));
  return rows.map((row) =>
    row
      .map((cell, column) => (aligns[column] === 'l' ? padEnd : padStart)(cell, widths[column]))
      .join(' '.repeat(gap))
      .trimEnd(),
  );
}

export const spokenCells = (labels: readonly string[], cells: readonly string[]): string =>
  cells.map((cell, column) => `${labels[column]}: ${cell}.`).join(' ');

export const widestOf = (texts: readonly string[]): number =>
  Math.max(...texts.map((text) => stringWidth(text)));

export function center(text: string, width: number): string {
  return padEnd(padStart(text, (width + stringWidth(text)) >> 1), width);
}

export function wrap(paragraph: string, width: number, gap = ' '): string[] {
  const [first, ...words] = paragraph.split(gap);
  const lines = [first];
  let used = stringWidth(first);
  for (const word of words) {
    used += stringWidth(gap + word);
    if (used <= width) lines[lines.length - 1] += gap + word;
    else {
      lines.push(word);
      used = stringWidth(word);
    }
  }
  return lines;
}

/** A paragraph in so many lines at `most`. The last ends in an ellipsis if it has to. */
export function wrapWithin(paragraph: string, width: number, most: number): string[] {
  const lines = wrap(paragraph, width);
  return [...lines.slice(0, most - 1), lines.slice(most - 1).join(' ')]
    .filter(Boolean)
    .map((line) => ellipsize(line, width));
}

/** What the coach says when it has no answer. */
export function noAnswerYet({ common }: Words, answer: 'failed' | undefined): string {
  return answer ? common.coachFailed : common.thinking;
}

export function daysBefore(date: string, days: number): string {
  return new Date(Date.parse(date) - days * 86_400_000).toISOString().slice(0, 10);
}

export function choiceName({ choices, number }: OptionWords, value: Value): string {
  return (
    choices?.[value] ?? (typeof value === 'number' && number ? number(value) : nameOfRules(value))
  );
}

/** A game's name, or that of a rule set that is kept apart from it. */
export function groupName(text: Words, { game, rules, edition }: StatsGroup): string {
  const { name, options } = game.words(text);
  return rules ? choiceName(options.rules, rules) + (edition ? ` (${edition})` : '') : name;
}

/**
 * Takes wordings from the longest to the shortest, and returns the first that fits, or else the
 * last.
 */
export const firstToFit = (width: number, lines: readonly string[]): string =>
  lines.find((line) => widestOf([line]) <= width) ?? lines[lines.length - 1];

/** The line about a preset, or about a family's own rules. */
export function rulesMeaning(text: Words, game: Game, rules: Value): string {
  const words = game.words(text).options.rules;
  if (areOwn(rules)) return text.ownRules.from(choiceName(words, presetOf(rules)));
  return words.meanings?.[rules] ?? '';
}
