import { NO_CARDS } from '../card-set.ts';
import type { Card } from '../cards.ts';
import type { OwnView } from '../view.ts';
import { roundTheTable } from './chances.ts';
import type { Deal } from './deals.ts';
import type { RivalCut } from './future.ts';
import { NO_CARD, QuickPlayer } from './quick-player.ts';

/** What it costs, in points, for each card that a discard lets the next player meld. */
const FEEDING = 1.7;

/** What a discard would do for the next player. */
export interface Danger {
  /** The cuts that it would allow at once, one for each deal in which it does. */
  readonly cuts: readonly Pick<RivalCut, 'kind' | 'shown'>[];
  /** What it costs in points, on average: in the other deals, and in all of them. */
  readonly otherwise: number;
  readonly overall: number;
}

/** Weighs each discard once, against all the deals. */
export function dangers(view: OwnView, deals: readonly Deal[]): (card: Card) => Danger {
  const neighbour = new QuickPlayer(view, roundTheTable(view)[1]);
  const weighed = new Map<Card, Danger>([[NO_CARD, { cuts: [], otherwise: 0, overall: 0 }]]);

  function weigh(card: Card): Danger {
    const cuts = [];
    let otherwise = 0;
    let overall = 0;
    for (const { hands } of deals) {
      neighbour.begin(hands[0], NO_CARDS, 0);
      const cost = (FEEDING * neighbour.gain(card)) / deals.length;
      if (cost <= 0) continue;
      neighbour.turn(card);
      const kind = neighbour.cut(0);
      if (kind)
        cuts.push({ kind, shown: hands.with(0, neighbour.hand).map((hand) => hand.points()) });
      else otherwise += cost;
      overall += cost;
    }
    const danger = { cuts, otherwise, overall };
    weighed.set(card, danger);
    return danger;
  }

  return (card) => weighed.get(card) ?? weigh(card);
}
