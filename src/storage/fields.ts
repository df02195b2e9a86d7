// Validates a JSON file that people write by hand. Each error names the field and what it allows.

import type { Field, Fields } from '../core/own-rules.ts';
import { cleanName } from '../core/players.ts';
import { ellipsize, LONGEST_TYPED, quoted } from '../core/text.ts';
import { listOf } from '../words/format.ts';
import { squeezed, wholeIn } from '../words/spelling.ts';
import { Problem, type Words } from '../words/words.ts';

function shown(value: unknown): string {
  if (typeof value === 'string') return `"${quoted(value, 24)}"`;
  if (typeof value !== 'object' || value === null) return String(value);
  const isFlat = Array.isArray(value) && value.every((each) => typeof each !== 'object');
  return isFlat ? `[${quoted(value.join(', '), 24)}]` : Array.isArray(value) ? '[…]' : '{…}';
}

export const wrong = ({ path, value }: Field, allowed: (text: Words) => string): Problem =>
  new Problem((text) =>
    value === undefined
      ? text.ownRules.missing(path, allowed(text))
      : text.ownRules.wrong(path, shown(value), allowed(text)),
  );

export const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const inside = ({ path }: Field, key: string, value?: unknown): Field => ({
  path: path ? `${path}.${quoted(key, 24)}` : quoted(key, 24),
  value,
});

/** An object's entries, keyed by `nameFor`. It throws if two keys give the same name. */
export function entriesOf(
  field: Field,
  nameFor: (key: string, at: Field) => string,
): Map<string, Field> {
  const entries = new Map<string, Field>();
  for (const [key, value] of Object.entries(field.value as object)) {
    const at = inside(field, key, value);
    const name = nameFor(key.slice(0, LONGEST_TYPED), at);
    if (entries.has(name)) throw new Problem(({ ownRules }) => ownRules.twice(at.path));
    entries.set(name, at);
  }
  return entries;
}

export const spelt = <Name extends string>(
  typed: unknown,
  names: readonly Name[],
): Name | undefined =>
  names.find((name) => typeof typed === 'string' && squeezed(name) === squeezed(typed));

export function fieldsOf(field: Field, names: readonly string[]): Fields {
  if (!isObject(field.value))
    throw wrong(field, ({ ownRules, common }) => ownRules.anObject(listOf(names, common.and)));
  const given = entriesOf(field, (key, { path }) => {
    const name = spelt(key, names);
    if (name) return name;
    throw new Problem(({ ownRules, common }) => ownRules.unknown(path, listOf(names, common.or)));
  });
  return Object.fromEntries(names.map((name) => [name, given.get(name) ?? inside(field, name)]));
}

/** A field's string or number as text. Any other value gives the empty string. */
export const typedIn = ({ value }: Field): string =>
  typeof value === 'string' || typeof value === 'number'
    ? String(value).slice(0, LONGEST_TYPED)
    : '';

export function wholeAt(field: Field, [low, high]: readonly [number, number]): number {
  const number = wholeIn(typedIn(field), low, high);
  if (number !== undefined) return number;
  throw wrong(field, ({ cli, common }) =>
    high === low + 1 ? listOf([`${low}`, `${high}`], common.or) : cli.wholeNumber(low, high),
  );
}

/** Limits a name's code units too, since combining accents add length but no width. */
const UNITS_IN_A_COLUMN = 2;

/** A name that is safe to show, and is cut short if it is too wide. */
export function nameAt(field: Field, width: number): string {
  const clean = cleanName(typedIn(field), '', 2 * width).slice(0, UNITS_IN_A_COLUMN * width);
  const name = ellipsize(cleanName(clean, '', 2 * width).trimEnd(), width);
  if (name) return name;
  throw wrong(field, ({ ownRules }) => ownRules.aName);
}

/** Reads a field, or gives undefined if it is missing. */
export const ifGiven = <T>(field: Field, read: (field: Field) => T): T | undefined =>
  field.value === undefined ? undefined : read(field);

export const orElse = (field: Field, value: unknown): Field =>
  field.value === undefined ? { ...field, value } : field;
