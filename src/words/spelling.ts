// Reads ids, names and numbers however people spell them, in a flag or in a file.

import type { Game } from '../core/game.ts';
import { LANGUAGES } from '../core/language.ts';
import type { Option, Value } from '../core/options.ts';
import { listOf } from './format.ts';
import { type Words, wordsIn } from './words.ts';

/** Lower case, with no accents and no full-width forms. */
export const folded = (typed: string): string =>
  typed
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .trim()
    .toLowerCase();

export function wholeIn(typed: string, low: number, high: number): number | undefined {
  const number = /^\+?\d+$/.test(folded(typed)) ? Number(folded(typed)) : Number.NaN;
  return number >= low && number <= high ? number : undefined;
}

export type NameIn<Id> = (text: Words, id: Id) => string | undefined;

export const squeezed = (name: string): string => folded(name).replace(/[\s_-]/g, '');

export function spellings<Id extends Value>(id: Id, nameIn: NameIn<Id>): string[] {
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

/** Those of an option's choices that aren't just numbers in its range. */
export const namedChoices = ({ choices, range }: Option): Value[] =>
  choices.filter((choice) => !range || typeof choice === 'string');

export function optionValue(
  game: Game,
  name: string,
  option: Option,
  typed: string,
): Value | undefined {
  const { range, isMinus } = option;
  const nameIn: NameIn<Value> = (text, id) => game.words(text).options[name].choices?.[id];
  return (
    findNamed(typed, namedChoices(option), nameIn) ??
    (range && wholeIn(isMinus ? typed.replace(/^[\s=]*[-−–]/, '') : typed, ...range))
  );
}

/** What an option can be, with any `more` that the caller allows. */
export function allowedValues(
  { cli, common }: Words,
  option: Option,
  more: readonly string[] = [],
): string {
  const numbers = option.range ? [cli.wholeNumber(...option.range)] : [];
  return listOf([...namedChoices(option).map(String), ...numbers, ...more], common.or);
}
