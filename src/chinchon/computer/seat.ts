import { type Random, stream } from '../../core/random.ts';
import type { Cut } from '../cut.ts';
import { goesOver } from '../standings.ts';
import { isOwnMove, type OwnView, type View } from '../view.ts';

export function ownView(view: View): OwnView {
  if (!isOwnMove(view)) throw new Error('Only the seat that is to move has a move to weigh');
  return view;
}

/** A view holds no seed, so what it does hold seeds its player's luck. */
export function ownLuck({ sheet, turns, hand, pile }: View, purpose = 'computer'): Random {
  return stream(`${hand}/${pile.at(-1)}`, `${purpose}/${sheet.length}/${turns.length}`);
}

/** No computer cuts itself out of the match. */
export function safeCuts({ seats, seat, options }: OwnView, cuts: readonly Cut[]): Cut[] {
  return cuts.filter(({ score }) => !goesOver(seats[seat].total, score, options.limit));
}
