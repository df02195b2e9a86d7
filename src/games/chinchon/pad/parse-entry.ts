// What people type for a seat: `12`, `−10`, `minus 10`, `7+3+12`, `chinchón`, or seven cards.
import { addUp } from '../../../core/pad.ts';
import type { Cards } from '../rules/cards.ts';
import type { ChinchonOptions, Suits } from '../rules/options.ts';
import { type Mistyped, parseCards } from '../rules/parse-cards.ts';

export function readNumber(typed: string): number | undefined {
  const number = /^(?:\+|(minus|menos|[−\p{Pd}]))?\s*(\d+)([−\p{Pd}])?$/u;
  const [, before, digits, after] = number.exec(typed.trim()) ?? [];
  if (!digits) return undefined;
  return before || after ? 0 - Number(digits) : Number(digits);
}

/** A number, or a sum of them. */
export function readPoints(typed: string): number | undefined {
  const isSum = /^\s*\d+(\s*\+\s*\d+)+\s*$/.test(typed);
  return isSum ? addUp(typed) : readNumber(typed);
}

export const saysChinchon = (typed: string): boolean => /^\W*chinch[oó]n\W*$/.test(typed);

/** With Spanish suits, `c` means copas and not clubs, even if no other Spanish card is typed. */
export function readCards(typed: string, options: ChinchonOptions, suits: Suits): Cards | Mistyped {
  const asCopas = parseCards(typed.replace(/(?<=\d|\b[ajqk])c(?![kl]|op)/g, ' copas '), options);
  return suits === 'spanish' && !('refusal' in asCopas) ? asCopas : parseCards(typed, options);
}

/** The cards that have been named in full, while the next is still being typed. */
export function cardsSoFar(typed: string, options: ChinchonOptions, suits: Suits): Cards {
  for (let end = typed.length; end > 0; end--) {
    const cards = readCards(typed.slice(0, end), options, suits);
    if (!('refusal' in cards)) return cards;
  }
  return [];
}
