import type { Cards } from '../cards.ts';
import { deckFor } from '../deck.ts';
import type { View } from '../view.ts';

/** The cards that may be in the stock or in another hand, for all that this seat has seen. */
export function unseenCards({ options, hand, pile, seats }: View): Cards {
  const seen = new Set([...hand, ...pile, ...seats.flatMap(({ known }) => known)]);
  return deckFor(options).cards.filter((card) => !seen.has(card));
}

/** Once the pile has been reshuffled, an unseen card that wasn't in it is in somebody's hand. */
export function mayBeInStock(view: View): Cards {
  const { reshuffled } = view;
  return unseenCards(view).filter((card) => reshuffled.length === 0 || reshuffled.includes(card));
}
