// Which names a guest may have at a table.

import { identity, indexOfSpelling, isPerson } from '../../core/players.ts';
import { everyone, type GuestList, has, isHere } from './guest-list.ts';

/**
 * The names reserved for people who aren't there, including the players of set-aside games. Nobody
 * gets one without asking.
 */
export function keptNames(list: GuestList): string[] {
  const here = everyone(list).filter((name) => isHere(list, name));
  const unfinished = list.games.flatMap(({ players, winners }) => (winners ? [] : players));
  return [...list.players, ...list.guests.map(({ name }) => name), ...unfinished].filter(
    (name) => isPerson(name) && !has(here, name),
  );
}

/** A name as it looks, without what a screen doesn't show. */
const asSeen = (name: string): string =>
  identity(name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, ''));

/** The one of the names that a typed one is, or would pass for. */
export const lookalike = (names: readonly string[], typed: string): string | undefined =>
  names[indexOfSpelling(names, typed)] ?? names.find((name) => asSeen(name) === asSeen(typed));

export type NameRefusal = 'blank' | 'computer' | 'taken' | 'asked' | 'full' | 'fixed';

/** Why a name won't do or, if it is `long`, what it would be cut to. */
export interface NameProblem {
  readonly name: string;
  readonly why: NameRefusal | 'long';
}

/** Why someone can't have a name, which has been cleaned, beside the `others`. */
export function nameRefusal(others: readonly string[], name: string): NameRefusal | undefined {
  if (!name) return 'blank';
  // A screen shows `cpu:hard` as "CPU hard", so any name that starts with that word could pass.
  if (/^\P{L}*cpu(?!\p{L})/u.test(asSeen(name))) return 'computer';
  return lookalike(others, name) ? 'taken' : undefined;
}
