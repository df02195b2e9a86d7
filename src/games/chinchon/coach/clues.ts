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

/** How many of a rival's turns still say something about its hand. */
const MEMORY = 8;

/**
 * What each sign takes from the logarithm of a hand's likelihood. None rules a hand out.
 * `bench/chinchon-clues.ts` fits them, in the order that `Clues.read` counts them.
 */
export const SURPRISES = [1.76, 0.95, 1.71, 2.48, 1.77, 1.71, 0.52, 0.69, 0.56, -0.15, 0.29, 3.28];

/** What one rival has taken, passed over and thrown in this hand. */
export class Clues {
  /** How often the hand last read shows each sign. */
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

  /** How badly a hand fits the rival's play. */
  read(hand: QuickHand): number {
    const { signs, turns } = this;
    const { loose } = hand;
    const wanted = outs(hand);
    const lonely = minus(loose, partners(loose));
    const looseCards = size(loose);
    const points = hand.deck.points(loose);
    // It let go of a card that would meld, could have cut, or took a card for nothing.
    signs[0] = size(common(wanted, this.thrown));
    signs[1] = size(common(wanted, this.passed));
    signs[2] = Number(looseCards <= 1 && points <= this.cutMax);
    signs[3] = size(common(loose, this.taken));
    // It kept worse cards than it threw, or their partners.
    signs[4] = size(common(lonely, this.aboveLast));
    signs[5] = size(common(lonely, this.aboveAny));
    signs[6] = size(common(loose, this.aboveAny));
    signs[7] = size(common(loose, this.nearThrown));
    // After so many turns, it should have a better hand, or with a wild should have cut.
    signs[8] = (points * turns) / 40;
    signs[9] = (looseCards * turns) / 8;
    signs[10] = (size(lonely) * turns) / 8;
    signs[11] = (countWilds(hand) * turns) / 8;
    let surprise = 0;
    for (let sign = 0; sign < signs.length; sign++) surprise += SURPRISES[sign] * signs[sign];
    return surprise;
  }
}
