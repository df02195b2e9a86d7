import { formatSeatMove, isSeatMove, parseSeatMove, type SeatMove } from '../../../core/pad.ts';
import { type Cards, formatCard } from '../rules/cards.ts';
import { deckFor } from '../rules/deck.ts';

/** What one seat has to show for a hand. `cut` says that this seat is the cutter. */
export type HandEntry =
  | { readonly type: 'points'; readonly points: number; readonly cut: boolean }
  | { readonly type: 'cards'; readonly cards: Cards; readonly cut: boolean };

/** Whatever the pad is waiting for next. */
export type NextMove =
  | HandEntry
  /** The answer to who cut, where the cards leave it open. */
  | { readonly type: 'cutter'; readonly seat: number }
  /** A chinchón ends the match, whatever has been entered of this hand. */
  | { readonly type: 'chinchon'; readonly seat: number }
  | { readonly type: 'reEntry'; readonly comesBack: boolean };

/** Puts a move in place of what a seat entered or answered in a hand, counting hands from 0. */
export interface Mend {
  readonly type: 'mend';
  readonly hand: number;
  readonly seat: number;
  readonly move: NextMove;
}

export type PadMove = NextMove | Mend | SeatMove;

export function formatPadMove(move: PadMove): string {
  if (isSeatMove(move)) return formatSeatMove(move);
  if (move.type === 'mend')
    return `mend ${move.hand + 1} ${move.seat + 1} ${formatPadMove(move.move)}`;
  if (move.type === 'reEntry') return move.comesBack ? 're-enter' : 'leave';
  if ('seat' in move) return `${move.type} ${move.seat + 1}`;
  const shown = move.type === 'points' ? move.points : move.cards.map(formatCard).join(' ');
  return `${move.type} ${shown}${move.cut ? ' cut' : ''}`;
}

function parseNextMove(text: string): NextMove | undefined {
  if (text === 're-enter' || text === 'leave')
    return { type: 'reEntry', comesBack: text === 're-enter' };
  const [, type, rest = '', marked] = /^(\w+) (.+?)( cut)?$/.exec(text) ?? [];
  const cut = Boolean(marked);
  if ((type === 'cutter' || type === 'chinchon') && /^[1-8]$/.test(rest) && !cut)
    return { type, seat: Number(rest) - 1 };
  if (type === 'points' && /^-?\d{1,3}$/.test(rest)) return { type, points: Number(rest), cut };
  const all = deckFor({ deck: 48, wilds: 'jokers' }).cards;
  const cards = rest.split(' ').map((name) => all.findIndex((card) => formatCard(card) === name));
  return type === 'cards' && !cards.includes(-1) ? { type, cards, cut } : undefined;
}

export function parsePadMove(text: string): PadMove | undefined {
  const [, hand, seat, rest] = /^mend ([1-9]\d*) ([1-8]) (.+)$/.exec(text) ?? [];
  if (!rest) return parseSeatMove(text) ?? parseNextMove(text);
  const move = parseNextMove(rest);
  return move && { type: 'mend', hand: Number(hand) - 1, seat: Number(seat) - 1, move };
}
