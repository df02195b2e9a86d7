import type { Random } from '../../core/random.ts';
import { byRank } from '../cards.ts';
import { arrange } from '../melds.ts';
import type { Move } from '../moves.ts';
import type { View } from '../view.ts';
import { normalMove } from './normal.ts';

/** Means to play as `normal` does, but often forgets the pile, or clings to its highest card. */
export function easyMove(view: View, random: Random): Move {
  const move = normalMove(view);
  if (move.type === 'cut' || random(0, 1) === 0) return move;
  if (move.type === 'take') return { type: 'take', from: 'stock' };
  const card = arrange(view.hand).loose.toSorted(byRank).at(-2);
  return card === undefined ? move : { type: 'discard', card };
}
