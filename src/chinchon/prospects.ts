import { arrange } from './arrange.ts';
import type { Cards } from './cards.ts';
import { safeCuts } from './computer/seat.ts';
import { mayBeInStock } from './computer/unseen.ts';
import { waysToCut } from './cut.ts';
import { deckFor } from './deck.ts';
import type { OwnView } from './view.ts';

/** What may come of the seven cards that a move keeps. */
export interface Prospects {
  /** The cards, seen or not, with which more of the hand would be in melds. */
  readonly helpers: Cards;
  /** Those of them that may still be in the stock. */
  readonly unseen: Cards;
  /** The chance that one card from the stock allows a cut within the limit, if all unseen cards are as likely. */
  readonly cutChance: number;
}

export function prospects(view: OwnView, kept: Cards): Prospects {
  const { options } = view;
  const looseNow = arrange(kept, options).loose.length;
  const helpers = deckFor(options).cards.filter(
    (card) => !kept.includes(card) && arrange([...kept, card], options).loose.length <= looseNow,
  );
  // A stock that has run out is about to be made from the pile.
  const draws = view.stockSize > 0 ? mayBeInStock(view) : view.pile;
  const cutting = draws.filter(
    (card) => safeCuts(view, waysToCut([...kept, card], options)).length > 0,
  );
  return {
    helpers,
    unseen: helpers.filter((card) => draws.includes(card)),
    cutChance: cutting.length / draws.length,
  };
}
