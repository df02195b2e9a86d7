// The format of a family's own rules, in a file or wherever else they come from.

import { parse as parseWithPlaces } from '@humanwhocodes/momoa';
import type { Game } from '../core/game.ts';
import { memoize } from '../core/memo.ts';
import { type Options, switchesOf, type Value } from '../core/options.ts';
import { type Field, NAME_OF_RULES } from '../core/own-rules.ts';
import { allowedValues, optionValue } from '../words/spelling.ts';
import { Problem } from '../words/words.ts';
import { fieldsOf, inside, isObject, nameAt, spelt, typedIn, wrong } from './fields.ts';
import { decodeText, quietly } from './files.ts';

function optionAt(game: Game, name: string, field: Field): Value {
  const option = game.options[name];
  const typed = typeof field.value === 'boolean' ? (field.value ? 'on' : 'off') : typedIn(field);
  const value = optionValue(game, name, option, typed);
  if (value !== undefined) return value;
  throw wrong(field, (text) => allowedValues(text, option));
}

/** Checks some rules, and gives the text that stands for them among a game's options. */
export function readOwnRules(game: Game, json: unknown, unnamed?: string): string {
  if (!isObject(json)) throw new Problem(({ ownRules }) => ownRules.notRules);
  const whole = { path: '', value: json };
  const { options, ownFields } = game;
  const everySwitch = options.rules.choices.flatMap((set) => Object.keys(switchesOf(options, set)));
  const known = ['name', 'from', ...(ownFields?.names ?? [])];
  // Which switches it may have depends on its preset, so that is read first.
  const given = Object.entries(json).find(([key]) => spelt(key, ['from']));
  if (!given) fieldsOf(whole, [...new Set([...known, ...everySwitch])]);
  const from = String(optionAt(game, 'rules', inside(whole, 'from', given?.[1])));
  const switchNames = Object.keys(switchesOf(options, from));
  const fields = fieldsOf(whole, [...known, ...switchNames]);
  const name = nameAt({ ...fields.name, value: fields.name.value ?? unnamed }, NAME_OF_RULES);
  const switches: Options = Object.fromEntries(
    switchNames
      .filter((each) => fields[each].value !== undefined)
      .map((each) => [each, optionAt(game, each, fields[each])]),
  );
  return JSON.stringify({ name, from, ...ownFields?.read(fields, from), ...switches });
}

/** The same for rules that are a text already, as in a save. Bad ones give nothing. */
export const checkedOwnRules = memoize((game: Game) =>
  memoize((rules: string) => quietly(() => readOwnRules(game, JSON.parse(rules))), 200),
);

/** `JSON.parse` doesn't always say where it failed. */
function syntaxProblem(text: string): Problem {
  let offset = text.length;
  try {
    parseWithPlaces(text);
  } catch (error) {
    offset = (error as { offset?: number }).offset ?? offset;
  }
  // A comma is only found to be stray at whatever follows it, which may be lines later.
  const before = text.slice(0, offset).trimEnd();
  const isComma = before.endsWith(',') && /^[,\]}]/.test(text.slice(offset));
  const line = (isComma ? before : text.slice(0, offset)).split(/\r\n?|\n/).length;
  return new Problem(({ ownRules }) => (isComma ? ownRules.strayComma : ownRules.notJson)(line));
}

export function parseOwnRules(game: Game, bytes: Buffer, unnamed: string): string {
  const text = decodeText(bytes);
  const json: unknown = quietly(() => JSON.parse(text));
  if (json === undefined) throw syntaxProblem(text);
  return readOwnRules(game, json, unnamed);
}

export function formatOwnRules(rules: string): Buffer {
  const indented = JSON.stringify(JSON.parse(rules), null, 2);
  const withDiceInRows = indented.replace(/\[\n[\d,\s]+\]/g, (list) => list.replace(/\s/g, ''));
  return Buffer.from(`${withDiceInRows}\n`);
}
