import { range } from '../core/lists.ts';
import { type Card, formatCard, JOKERS } from './cards.ts';

export type Source = 'stock' | 'pile';

export type Move =
  | { readonly type: 'take'; readonly from: Source }
  | { readonly type: 'discard' | 'cut'; readonly card: Card }
  | { readonly type: 'reEntry'; readonly comesBack: boolean }
  | { readonly type: 'deal' };

export const STOCK: Move = { type: 'take', from: 'stock' };
export const PILE: Move = { type: 'take', from: 'pile' };
export const COME_BACK: Move = { type: 'reEntry', comesBack: true };
export const LEAVE: Move = { type: 'reEntry', comesBack: false };
export const DEAL: Move = { type: 'deal' };

export function formatMove(move: Move): string {
  if (move.type === 'deal') return 'deal';
  if (move.type === 'reEntry') return move.comesBack ? 're-enter' : 'leave';
  return move.type === 'take' ? move.from : `${move.type} ${formatCard(move.card)}`;
}

const EVERY_MOVE = range(JOKERS[0] + 1)
  .flatMap((card): Move[] => [
    { type: 'discard', card },
    { type: 'cut', card },
  ])
  .concat(STOCK, PILE, COME_BACK, LEAVE, DEAL);
const BY_TEXT = new Map(EVERY_MOVE.map((move) => [formatMove(move), move]));

export function parseMove(text: string): Move | undefined {
  return BY_TEXT.get(text);
}

/** Whether its player saw no new card by this move, and so may take it back. */
export function showsNothingNew(move: Move): boolean {
  return move.type === 'take'
    ? move.from === 'pile'
    : move.type === 'discard' || move.type === 'reEntry';
}
