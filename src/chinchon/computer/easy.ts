import type { Random } from '../../core/random.ts';
import { byRank } from '../cards.ts';
import { arrange } from '../melds.ts';
import type { Move } from '../moves.ts';
import type { View } from '../view.ts';
import { normalMove } from './normal.ts';

/** One decision in this many is an oversight. */
const OVERSIGHT = 4;

/** Means to play as `normal` does, but may overlook the pile, or cling to its highest card. */
export function easyMove(view: View, random: Random): Move {
  const move = normalMove(view);
  if (move.type === 'cut' || random(1, OVERSIGHT) > 1) return move;
  if (move.type === 'take') return { type: 'take', from: 'stock' };
  const card = arrange(view.hand).loose.toSorted(byRank).at(-2);
  return card === undefined ? move : { type: 'discard', card };
}
