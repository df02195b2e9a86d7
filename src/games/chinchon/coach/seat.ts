import { type Random, stream } from '../../../core/random.ts';
import type { Cards } from '../rules/cards.ts';
import type { Cut } from '../rules/cut.ts';
import { deckFor } from '../rules/deck.ts';
import { goesOver } from '../rules/standings.ts';
import { isOwnMove, type OwnView, type View } from '../rules/view.ts';

export function ownView(view: View): OwnView {
  if (!isOwnMove(view)) throw new Error('Only the seat that is to move has a move to weigh');
  return view;
}

/**
 * Random numbers for a computer. It never sees the game's seed, so they are seeded from its view.
 */
export function ownLuck({ sheet, turns, hand, pile }: View, purpose = 'computer'): Random {
  return stream(`${hand}/${pile.at(-1)}`, `${purpose}/${sheet.length}/${turns.length}`);
}

/** The cuts that wouldn't take this seat over the limit. A computer makes no others. */
export function safeCuts({ seats, seat, options }: OwnView, cuts: readonly Cut[]): Cut[] {
  return cuts.filter(({ score }) => !goesOver(seats[seat].total, score, options.limit));
}

/** The cards that may be in the stock or in another hand, for all that this seat has seen. */
export function unseenCards({ options, hand, pile, seats }: View): Cards {
  const seen = new Set([...hand, ...pile, ...seats.flatMap(({ known }) => known)]);
  return deckFor(options).cards.filter((card) => !seen.has(card));
}

/**
 * The unseen cards that can be in the stock. After a reshuffle, only those that were in the pile
 * can.
 */
export function mayBeInStock(view: View): Cards {
  const { reshuffled } = view;
  return unseenCards(view).filter((card) => reshuffled.length === 0 || reshuffled.includes(card));
}
