import { type Random, shuffle } from '../../core/random.ts';
import { add, type CardSet, remove, setOf } from '../card-set.ts';
import { type Cards, DECK } from '../cards.ts';
import type { View } from '../view.ts';
import { knownCards, surpriseFor } from './clues.ts';

/** One way that the hidden cards might lie. */
export interface Deal {
  readonly otherHand: CardSet;
  /** The stock from the top, then the pile as a reshuffle would bring it back. */
  readonly draws: Cards;
}

const SWAPS_TO_SETTLE = 300;
const SWAPS_A_DEAL = 12;
const ODDS = 0x10000;

/** The cards that may be either in the stock or in the other hand. */
export function unseenCards(view: View): Cards {
  const seen = new Set([...view.hand, ...view.pile, ...knownCards(view)]);
  return DECK.filter((card) => !seen.has(card));
}

/**
 * Endless deals, each about as often as it fits the other's play. This is Metropolis sampling:
 * swap a held card with one of the stock, and keep a swap for the worse only now and then.
 */
export function* likelyDeals(view: View, random: Random): Generator<Deal, never> {
  const surpriseAt = surpriseFor(view);
  const known = knownCards(view);
  const stock = shuffle(unseenCards(view), random);
  const guessed = stock.splice(0, 7 - known.length);
  const buried = view.hand.length === 7 ? view.pile.slice(0, -1) : view.pile;
  const inDoubt = guessed.length > 0 && stock.length > 0;
  let otherHand = setOf([...known, ...guessed]);
  let surprise = surpriseAt(otherHand);

  for (let swaps = SWAPS_TO_SETTLE; ; swaps = SWAPS_A_DEAL) {
    for (let swap = 0; inDoubt && swap < swaps; swap++) {
      const held = random(0, guessed.length - 1);
      const stocked = random(0, stock.length - 1);
      const tried = add(remove(otherHand, guessed[held]), stock[stocked]);
      const triedSurprise = surpriseAt(tried);
      if (random(0, ODDS - 1) >= ODDS * Math.exp(surprise - triedSurprise)) continue;
      [guessed[held], stock[stocked]] = [stock[stocked], guessed[held]];
      otherHand = tried;
      surprise = triedSurprise;
    }
    yield { otherHand, draws: shuffle(stock, random).concat(shuffle(buried, random)) };
  }
}
