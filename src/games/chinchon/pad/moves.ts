import { type Cards, formatCard } from '../rules/cards.ts';
import { deckFor } from '../rules/deck.ts';

/** What one seat has to show for a hand. `cut` says that this seat is the cutter. */
export type HandEntry =
  | { readonly type: 'points'; readonly points: number; readonly cut: boolean }
  | { readonly type: 'cards'; readonly cards: Cards; readonly cut: boolean };

export type PadMove =
  | HandEntry
  /** The answer to who cut, where the cards leave it open. */
  | { readonly type: 'cutter'; readonly seat: number }
  /** It ends the match, whatever has been entered of this hand. */
  | { readonly type: 'chinchon'; readonly seat: number }
  | { readonly type: 'reEntry'; readonly comesBack: boolean };

export function formatPadMove(move: PadMove): string {
  if (move.type === 'reEntry') return move.comesBack ? 're-enter' : 'leave';
  if ('seat' in move) return `${move.type} ${move.seat + 1}`;
  const shown = move.type === 'points' ? move.points : move.cards.map(formatCard).join(' ');
  return `${move.type} ${shown}${move.cut ? ' cut' : ''}`;
}

export function parsePadMove(text: string): PadMove | undefined {
  if (text === 're-enter' || text === 'leave')
    return { type: 'reEntry', comesBack: text === 're-enter' };
  const [, type, rest = '', marked] = /^(\w+) (.+?)( cut)?$/.exec(text) ?? [];
  const cut = Boolean(marked);
  if ((type === 'cutter' || type === 'chinchon') && /^[1-4]$/.test(rest) && !cut)
    return { type, seat: Number(rest) - 1 };
  if (type === 'points' && /^-?\d{1,3}$/.test(rest)) return { type, points: Number(rest), cut };
  const all = deckFor({ deck: 48, wilds: 'jokers' }).cards;
  const cards = rest.split(' ').map((name) => all.findIndex((card) => formatCard(card) === name));
  return type === 'cards' && !cards.includes(-1) ? { type, cards, cut } : undefined;
}
