import { best } from '../../core/lists.ts';
import { countIn, setOf } from '../card-set.ts';
import { type Card, type Cards, without } from '../cards.ts';
import { arrange, cuttingCards } from '../melds.ts';
import type { Move } from '../moves.ts';
import type { View } from '../view.ts';
import { outsOf } from './outs.ts';

/** Leaves the fewest loose points and, of two ways to do so, the more cards to hope for. */
export function greedyThrow(hand: Cards, cutMax: number): Move & { card: Card } {
  const cutting = cuttingCards(hand, cutMax);
  const card = best(cutting.length > 0 ? cutting : hand, (card) => {
    const { loose, points } = arrange(without(hand, card));
    return countIn(outsOf(setOf(loose))) - 100 * points;
  });
  return { type: cutting.length > 0 ? 'cut' : 'discard', card };
}

function melds(hand: Cards, offered: Card, cutMax: number): boolean {
  const eight = [...hand, offered];
  const { type, card } = greedyThrow(eight, cutMax);
  const { loose, points } = arrange(without(eight, card));
  if (card === offered || loose.includes(offered)) return false;
  return type === 'cut' || points < arrange(hand).points;
}

/** The greedy player: takes the pile only into a meld, keeps the fewest points, cuts at once. */
export function normalMove({ hand, pile, options }: View): Move {
  if (hand.length === 8) return greedyThrow(hand, options.cutMax);
  const wanted = melds(hand, pile[pile.length - 1], options.cutMax);
  return { type: 'take', from: wanted ? 'pile' : 'stock' };
}
