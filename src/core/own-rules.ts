// The `rules` option holds either a preset's name or a family's own rules, as JSON text. So a save,
// a setting or a message that holds a game's options needs no separate rules file.

import { memoize } from './memo.ts';

/** The JSON may also hold the preset's switches, and the game's `ownFields`. */
export interface OwnRules {
  readonly name: string;
  /** The preset that these rules are based on. */
  readonly from: string;
}

/** The widest that the name of a family's own rules may be, in columns. */
export const NAME_OF_RULES = 24;

export const areOwn = (rules: unknown): boolean =>
  typeof rules === 'string' && rules.startsWith('{');

const parsed = memoize((rules: string): OwnRules => JSON.parse(rules), 200);

/** Parses text that `readOwnRules` has checked. Returns undefined for a preset's name. */
export const ownRulesIn = (rules: string | number): OwnRules | undefined =>
  areOwn(rules) ? parsed(String(rules)) : undefined;

export const nameOfRules = (rules: string | number): string =>
  ownRulesIn(rules)?.name ?? String(rules);

/** A preset's own name or, for a family's own rules, the preset that they are based on. */
export const presetOf = (rules: string | number): string =>
  ownRulesIn(rules)?.from ?? String(rules);

/** A value in a file that has yet to be checked, and where it is, such as `boxes.chance.pays`. */
export interface Field {
  readonly path: string;
  readonly value: unknown;
}

/** An object's fields, by their correctly spelt names. A missing field has no `value`. */
export type Fields = Readonly<Record<string, Field>>;
