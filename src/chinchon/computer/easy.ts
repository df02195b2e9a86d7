import { arrange } from '../arrange.ts';
import { byRank } from '../cards.ts';
import { deckFor } from '../deck.ts';
import { type Move, STOCK } from '../moves.ts';
import type { OwnView } from '../view.ts';
import { normalMove } from './normal.ts';
import { ownLuck } from './seat.ts';

/** One decision in this many is an oversight. */
const OVERSIGHT = 4;

/** Means to play as `normal` does, but may overlook the pile, or cling to its highest card. */
export function easyMove(view: OwnView): Move {
  const { hand, options } = view;
  const move = normalMove(view);
  if (move.type === 'cut' || ownLuck(view)(1, OVERSIGHT) > 1) return move;
  if (move.type === 'take') return STOCK;
  const loose = arrange(hand, options).loose.filter((card) => !deckFor(options).isWild(card));
  const card = loose.sort(byRank).at(-2);
  return card === undefined ? move : { type: 'discard', card };
}
