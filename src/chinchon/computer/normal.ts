import { best } from '../../core/lists.ts';
import { arrange, bestSplit } from '../arrange.ts';
import { common, minus, size, WILDS } from '../card-set.ts';
import { type Card, type Cards, without } from '../cards.ts';
import { deckFor } from '../deck.ts';
import { type Move, PILE, STOCK } from '../moves.ts';
import type { ChinchonOptions } from '../options.ts';
import { allowedCuts, type OwnView } from '../view.ts';
import { outs } from './outs.ts';
import { safeCuts } from './seat.ts';

/** Leaves the fewest loose points and, of two ways to do so, the more outs. It is never a wild. */
export function greedyDiscard(hand: Cards, options: ChinchonOptions): Card {
  const deck = deckFor(options);
  const held = deck.set(hand);
  return best(deck.list(minus(held, WILDS), hand), (card) => {
    const { loose } = bestSplit(deck, minus(held, deck.single[card]));
    return size(common(outs(loose), deck.all)) - 100 * deck.points(loose);
  });
}

function isWanted(view: OwnView, offered: Card): boolean {
  const { hand, options } = view;
  const eight = [...hand, offered];
  if (deckFor(options).isWild(offered)) return true;
  const [cut] = safeCuts(view, allowedCuts(view, eight));
  const card = cut?.card ?? greedyDiscard(eight, options);
  const { loose, points } = cut ?? arrange(without(eight, card), options);
  if (card === offered || loose.includes(offered)) return false;
  return cut !== undefined || points < arrange(hand, options).points;
}

/** The greedy player: takes the pile only into a meld, keeps the fewest points, cuts at once. */
export function normalMove(view: OwnView): Move {
  const { hand, pile, options } = view;
  if (hand.length === 7) return isWanted(view, pile[pile.length - 1]) ? PILE : STOCK;
  const [cut] = safeCuts(view, view.cuts);
  return cut
    ? { type: 'cut', card: cut.card }
    : { type: 'discard', card: greedyDiscard(hand, options) };
}
