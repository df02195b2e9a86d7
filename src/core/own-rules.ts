// A family's own rules take the place of a preset's name, as the text of their JSON. So whatever
// holds a game's options, such as a save, a setting or a message, holds those rules whole.

import { memoize } from './memo.ts';

/** Any other field is a switch of the preset, or one of the game's own. */
export interface OwnRules {
  readonly name: string;
  /** The preset that they differ from. */
  readonly from: string;
}

/** The columns that their name may take. */
export const NAME_OF_RULES = 24;

export const areOwn = (rules: unknown): boolean =>
  typeof rules === 'string' && rules.startsWith('{');

const parsed = memoize((rules: string): OwnRules => JSON.parse(rules), 200);

/** The text must have come from `readOwnRules`, which checks it. A preset's name gives nothing. */
export const ownRulesIn = (rules: string | number): OwnRules | undefined =>
  areOwn(rules) ? parsed(String(rules)) : undefined;

export const nameOfRules = (rules: string | number): string =>
  ownRulesIn(rules)?.name ?? String(rules);

/** The preset that some rules are, or start from. */
export const presetOf = (rules: string | number): string =>
  ownRulesIn(rules)?.from ?? String(rules);

/** A value in a file that has yet to be checked, and where it is, such as `boxes.chance.pays`. */
export interface Field {
  readonly path: string;
  readonly value: unknown;
}

/** An object's fields by their proper names. One that is left out has no `value`. */
export type Fields = Readonly<Record<string, Field>>;
