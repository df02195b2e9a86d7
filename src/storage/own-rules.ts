// The format of a family's own rules, in a file or wherever else they come from.

import type { Game } from '../core/game.ts';
import { memoize } from '../core/memo.ts';
import { type Options, switchesOf, type Value } from '../core/options.ts';
import { type Field, NAME_OF_RULES } from '../core/own-rules.ts';
import { allowedValues, optionValue } from '../words/spelling.ts';
import { Problem } from '../words/words.ts';
import { fieldsOf, inside, isObject, nameAt, orElse, spelt, typedIn, wrong } from './fields.ts';
import { decodeText, quietly } from './files.ts';
import jsonFault from './json-fault.ts';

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
  const name = nameAt(orElse(fields.name, unnamed), NAME_OF_RULES);
  const switches: Options = Object.fromEntries(
    switchNames
      .filter((each) => fields[each].value !== undefined)
      .map((each) => [each, optionAt(game, each, fields[each])]),
  );
  return JSON.stringify({ name, from, ...ownFields?.read(fields, from), ...switches });
}

/** `readOwnRules` for rules that are JSON text, as in a save. Invalid rules give undefined. */
export const checkedOwnRules = memoize((game: Game) =>
  memoize((rules: string) => quietly(() => readOwnRules(game, JSON.parse(rules))), 200),
);

export function parseOwnRules(game: Game, bytes: Buffer, unnamed: string): string {
  const text = decodeText(bytes);
  const json: unknown = quietly(() => JSON.parse(text));
  const fault = jsonFault(text);
  if (!fault && json !== undefined) return readOwnRules(game, json, unnamed);
  const { kind = 'notJson', line = 1 } = fault ?? {};
  throw new Problem(({ ownRules }) => ownRules[kind](line));
}

export function formatOwnRules(rules: string): Buffer {
  const indented = JSON.stringify(JSON.parse(rules), null, 2);
  const withDiceInRows = indented.replace(/\[\n[\d,\s]+\]/g, (list) => list.replace(/\s/g, ''));
  return Buffer.from(`${withDiceInRows}\n`);
}
