import { type Card, DECK, formatCard } from './cards.ts';

export type Source = 'stock' | 'pile';

export type Move =
  | { readonly type: 'take'; readonly from: Source }
  | { readonly type: 'discard' | 'cut'; readonly card: Card }
  | { readonly type: 'deal' };

export function formatMove(move: Move): string {
  if (move.type === 'deal') return 'deal';
  return move.type === 'take' ? move.from : `${move.type} ${formatCard(move.card)}`;
}

const EVERY_MOVE: Move[] = [
  { type: 'deal' },
  { type: 'take', from: 'stock' },
  { type: 'take', from: 'pile' },
  ...DECK.map((card): Move => ({ type: 'discard', card })),
  ...DECK.map((card): Move => ({ type: 'cut', card })),
];
const BY_TEXT = new Map(EVERY_MOVE.map((move) => [formatMove(move), move]));

export function parseMove(text: string): Move | undefined {
  return BY_TEXT.get(text);
}
