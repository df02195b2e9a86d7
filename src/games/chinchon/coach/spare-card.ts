import { best } from '../../../core/lists.ts';
import { bestSplit } from '../rules/arrange.ts';
import { common, minus, overlap, size, WILDS } from '../rules/card-set.ts';
import type { Card, Cards } from '../rules/cards.ts';
import { areAlike, waysToCut } from '../rules/cut.ts';
import { type Deck, deckFor } from '../rules/deck.ts';
import type { ChinchonOptions } from '../rules/options.ts';
import { outs, partners } from './quick-hand.ts';

/**
 * The discard that leaves the fewest loose points, or on a tie the most outs. It is never a wild.
 */
export function greedyDiscard(hand: Cards, options: ChinchonOptions): Card {
  const deck = deckFor(options);
  const held = deck.set(hand);
  return best(deck.list(minus(held, WILDS), hand), (card) => {
    const { loose } = bestSplit(deck, minus(held, deck.single[card]));
    return size(common(outs(loose), deck.all)) - 100 * deck.points(loose);
  });
}

/**
 * The best discard from eight cards, ignoring the rivals: one that cuts, or else the greedy one.
 */
export function spareCard(hand: Cards, options: ChinchonOptions): Card {
  const cuts = waysToCut(hand, options);
  const bestCuts = cuts.filter((cut) => areAlike(cut, cuts[0]));
  const cut = bestCuts.find(({ card }) => !deckFor(options).isWild(card)) ?? bestCuts.at(0);
  return cut?.card ?? greedyDiscard(hand, options);
}

/** Whether one more card could join the two in a meld. */
export function arePartners(deck: Deck, a: Card, b: Card): boolean {
  return a !== b && overlap(partners(deck.single[a]), deck.single[b]);
}
