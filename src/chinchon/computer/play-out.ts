import {
  add,
  type CardSet,
  common,
  countIn,
  has,
  highest,
  isEmpty,
  minus,
  pointsIn,
  remove,
} from '../card-set.ts';
import { type Card, worth } from '../cards.ts';
import { looseIn } from '../melds.ts';
import { ALL_MELDED, rivalScore } from '../scoring.ts';
import type { View } from '../view.ts';
import { chanceAfter } from './chances.ts';
import type { Deal } from './deals.ts';
import { outsOf } from './outs.ts';

/** The loose points worth carrying for one more card that would make a meld. */
const OUT = 3;

/** A hand that changes in place, and is arranged again only when a card can meld. */
class Player {
  hand: CardSet;
  loose: CardSet;

  constructor(hand: CardSet) {
    this.hand = hand;
    this.loose = looseIn(hand);
  }

  take(offered: Card | undefined, drawn: Card): void {
    const outs = outsOf(this.hand);
    const wanted =
      offered !== undefined &&
      has(outs, offered) &&
      !has(looseIn(add(this.hand, offered)), offered);
    const card = wanted ? offered : drawn;
    this.hand = add(this.hand, card);
    this.loose = has(outs, card) ? looseIn(this.hand) : add(this.loose, card);
  }

  discard(card: Card): Card {
    this.hand = remove(this.hand, card);
    this.loose = remove(this.loose, card);
    return card;
  }
}

/** The discard that sheds the most points for the fewest outs. */
function leastPromising(loose: CardSet, unseen: CardSet): Card {
  const outs = countIn(common(outsOf(loose), unseen));
  let choice = 0;
  let bestGain = -Infinity;
  for (let rest = loose; !isEmpty(rest); ) {
    const card = highest(rest);
    if (worth(card) <= bestGain) break;
    const outsLost = outs - countIn(common(outsOf(remove(loose, card)), unseen));
    const gain = worth(card) - OUT * outsLost;
    if (gain > bestGain) {
      choice = card;
      bestGain = gain;
    }
    rest = remove(rest, card);
  }
  return choice;
}

/** Where a play-out starts: just after a discard or, with none, about to draw from the stock. */
export interface Position {
  readonly view: View;
  readonly unseen: CardSet;
  readonly kept: CardSet;
  readonly thrown?: Card;
}

/** The chance of winning the match, after this hand is played quickly against a greedy player. */
export function playOut({ view, unseen, kept, thrown }: Position, deal: Deal): number {
  const { cutMax } = view.options;
  const me = new Player(kept);
  const other = new Player(deal.otherHand);
  let top = thrown;
  // Each turn has its own card, drawn or not, so that rival plans meet the same luck.
  for (let turn = thrown === undefined ? 0 : 1; turn < deal.draws.length; turn++) {
    const myTurn = turn % 2 === 0;
    const player = myTurn ? me : other;
    player.take(top, deal.draws[turn]);
    const looseCards = countIn(player.loose);
    if (looseCards <= 1) {
      const paid = rivalScore(pointsIn((myTurn ? other : me).loose), ALL_MELDED, view.oldScoring);
      return myTurn
        ? chanceAfter(view, ALL_MELDED, paid, true)
        : chanceAfter(view, paid, ALL_MELDED, false);
    }
    const choosy = myTurn && looseCards > 2;
    top = player.discard(
      choosy ? leastPromising(me.loose, minus(unseen, me.hand)) : highest(player.loose),
    );
    unseen = remove(unseen, top);
    if (looseCards === 2 && pointsIn(player.loose) <= cutMax) {
      const chance = chanceAfter(view, pointsIn(me.loose), pointsIn(other.loose), myTurn);
      if (chance > 0 || !myTurn) return chance;
    }
  }
  return chanceAfter(view, 0, 0, false);
}
