// Judges how likely a rival is to hold a given hand, from how they have played. It counts twelve
// signs that the hand doesn't fit their play, and adds them up into a "surprise".

import {
  type CardSet,
  common,
  countWilds,
  inEverySuit,
  minus,
  RANKS,
  size,
} from '../rules/card-set.ts';
import type { Card } from '../rules/cards.ts';
import { firstTurnToCut } from '../rules/cut.ts';
import { deckFor } from '../rules/deck.ts';
import type { View } from '../rules/view.ts';
import type { QuickHand } from './quick-hand.ts';
import { outs, partners } from './quick-hand.ts';

/** How many of a rival's latest turns are used as clues. */
const MEMORY = 8;

/**
 * The weight of each sign, in the order that `Clues.read` counts them. A hand's likelihood is e to
 * the minus its surprise, so no sign rules a hand out. `bench/chinchon-clues.ts` fits the weights.
 */
export const SURPRISES = [1.76, 0.95, 1.71, 2.48, 1.77, 1.71, 0.52, 0.69, 0.56, -0.15, 0.29, 3.28];

/** What one rival has taken, passed over and thrown in this hand. */
export class Clues {
  /** The count of each sign, for the hand that was last given to `read`. */
  readonly signs = new Float64Array(SURPRISES.length);
  private readonly turns: number;
  private readonly cutMax: number;
  private readonly thrown: CardSet;
  private readonly passed: CardSet;
  private readonly taken: CardSet;
  private readonly nearThrown: CardSet;
  private readonly aboveLast: CardSet;
  private readonly aboveAny: CardSet;

  constructor({ options, turns, turnedUp, seats }: View, seat: number) {
    const deck = deckFor(options);
    const own = turns
      .map(({ seat, fromPile, threw }, index) => ({
        seat,
        fromPile,
        threw,
        offered: turns[index - 1]?.threw ?? turnedUp,
      }))
      .filter((turn) => turn.seat === seat);
    const recent = own.slice(-MEMORY);
    const throws = recent.map(({ threw }) => threw);
    const above = (card: Card | undefined): number =>
      card === undefined ? 0 : RANKS & (-2 << deck.place(card));
    this.turns = recent.length;
    this.cutMax =
      own.length > firstTurnToCut(options)
        ? Math.min(options.cutMax, options.limit - seats[seat].total)
        : 0;
    this.thrown = deck.set(throws);
    this.passed = deck.set(
      recent.filter(({ fromPile }) => fromPile === undefined).map(({ offered }) => offered),
    );
    this.taken = deck.set(seats[seat].known);
    this.nearThrown = partners(deck.set(throws.slice(-3)));
    this.aboveLast = inEverySuit(above(throws.at(-1)));
    this.aboveAny = inEverySuit(throws.reduce((ranks, card) => ranks | above(card), 0));
  }

  /** The surprise of a hand: the higher, the worse it fits the rival's play. */
  read(hand: QuickHand): number {
    const { signs, turns } = this;
    const { loose } = hand;
    const wanted = outs(hand);
    const lonely = minus(loose, partners(loose));
    const looseCards = size(loose);
    const points = hand.deck.points(loose);
    // With this hand, the rival would have thrown or passed over a card that melds, missed a cut,
    // or taken a card that is no use.
    signs[0] = size(common(wanted, this.thrown));
    signs[1] = size(common(wanted, this.passed));
    signs[2] = Number(looseCards <= 1 && points <= this.cutMax);
    signs[3] = size(common(loose, this.taken));
    // They would have kept loose cards higher than ones that they threw, or thrown the partners of
    // cards that they kept.
    signs[4] = size(common(lonely, this.aboveLast));
    signs[5] = size(common(lonely, this.aboveAny));
    signs[6] = size(common(loose, this.aboveAny));
    signs[7] = size(common(loose, this.nearThrown));
    // After this many turns they should have a better hand than this. With a wild, they would
    // probably have cut by now.
    signs[8] = (points * turns) / 40;
    signs[9] = (looseCards * turns) / 8;
    signs[10] = (size(lonely) * turns) / 8;
    signs[11] = (countWilds(hand) * turns) / 8;
    let surprise = 0;
    for (let sign = 0; sign < signs.length; sign++) surprise += SURPRISES[sign] * signs[sign];
    return surprise;
  }
}
