import { type CardSet, minus, NO_CARDS, overlap, size, union } from './card-set.ts';
import { bySuit, type Cards } from './cards.ts';
import { type Deck, deckFor } from './deck.ts';
import { additions, layOut, meldsIn } from './melds.ts';
import type { ChinchonOptions } from './options.ts';

export interface Arrangement {
  readonly melds: readonly Cards[];
  /** What is added to each of the melds that were already laid down. */
  readonly added: readonly Cards[];
  readonly loose: Cards;
  readonly points: number;
}

/**
 * An arrangement as sets of bits. `groups` has the hand's two melds, and then what it adds to each
 * meld already laid down. Any may be empty.
 */
interface Split {
  readonly groups: readonly CardSet[];
  readonly loose: CardSet;
}

const TOO_MANY_LOOSE = 1e6;

/**
 * The split with the fewest loose points, then the fewest loose cards, then the fewest groups, and
 * then the first found. To cut, any split with at most one loose card comes before the rest. What
 * one player lays down changes what the next can lay off, so this order is part of the save format.
 */
export function bestSplit(
  deck: Deck,
  hand: CardSet,
  laidDown: readonly CardSet[] = [],
  toCut = false,
): Split {
  const melds = meldsIn(deck, hand);
  const choices = [melds, melds, ...laidDown.map((meld) => additions(deck, meld, hand))];
  const groups = choices.map(() => NO_CARDS);
  let best: Split = { groups, loose: hand };
  let lowest = Infinity;

  function fill(slot: number, laid: CardSet, count: number): void {
    if (slot === choices.length) {
      const loose = minus(hand, laid);
      const cards = size(loose);
      const cost =
        100 * deck.points(loose) + 10 * cards + count + (toCut && cards > 1 ? TOO_MANY_LOOSE : 0);
      if (cost < lowest) best = { groups: groups.slice(), loose };
      lowest = Math.min(lowest, cost);
      return;
    }
    for (const group of choices[slot]) {
      if (overlap(group, laid)) continue;
      groups[slot] = group;
      fill(slot + 1, union(laid, group), count + 1);
    }
    groups[slot] = NO_CARDS;
    // If the first meld is left empty, the second is skipped too.
    fill(Math.max(slot + 1, 2), laid, count);
  }

  fill(0, NO_CARDS, 0);
  return best;
}

export function listSplit(deck: Deck, hand: Cards, { groups, loose }: Split): Arrangement {
  const sorted = hand.toSorted(bySuit);
  const lists = groups.map((group) => deck.list(group, sorted));
  const melds = lists.slice(0, 2).filter((meld) => meld.length > 0);
  return {
    melds: melds.sort((a, b) => a[0] - b[0]).map((meld) => layOut(deck, meld)),
    added: lists.slice(2),
    loose: deck.list(loose, sorted),
    points: deck.points(loose),
  };
}

/** Up to eight cards, arranged for their fewest points, and laid off `onto` any melds given. */
export function arrange(
  hand: Cards,
  options: ChinchonOptions,
  onto: readonly Cards[] = [],
): Arrangement {
  const deck = deckFor(options);
  const laidDown = onto.map((meld) => deck.set(meld));
  return listSplit(deck, hand, bestSplit(deck, deck.set(hand), laidDown));
}
