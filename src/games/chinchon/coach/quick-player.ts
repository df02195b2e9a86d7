import { type CardSet, common, isEmpty, minus, overlap, size } from '../rules/card-set.ts';
import type { Card } from '../rules/cards.ts';
import { type CutKind, cutKind, firstTurnToCut } from '../rules/cut.ts';
import { type Deck, deckFor } from '../rules/deck.ts';
import { isFirstTurn } from '../rules/match.ts';
import type { View } from '../rules/view.ts';
import { outs, QuickHand } from './quick-hand.ts';

export const NO_CARD: Card = -1;

/** A player in imagined play. It takes the pile into a meld, and cuts as soon as it may. */
export class QuickPlayer {
  readonly hand: QuickHand;
  private readonly scratch: QuickHand;
  private readonly deck: Deck;
  /** The most that its loose card may be worth, by the rules and by its total. */
  private readonly cutMax: number;
  private readonly firstRoundToCut: number;
  /** The cards that it could still draw or be offered. */
  private readonly live = { left: 0, right: 0 };
  /** How many extra loose points this player will hold for the sake of one more out. */
  private patience = 0;

  constructor({ options, seats, turns }: View, seat: number) {
    const room = options.limit - seats[seat].total;
    this.deck = deckFor(options);
    this.cutMax = room < 0 ? options.cutMax : Math.min(options.cutMax, room);
    this.firstRoundToCut = isFirstTurn(turns, seat) ? firstTurnToCut(options) : 0;
    this.hand = new QuickHand(this.deck);
    this.scratch = new QuickHand(this.deck);
  }

  begin(hand: QuickHand, live: CardSet, patience: number): void {
    this.hand.copy(hand);
    this.live.left = live.left;
    this.live.right = live.right;
    this.patience = patience;
  }

  /** How many more cards would be in melds if the hand took `card`. */
  gain(card: Card): number {
    const { hand, scratch, deck } = this;
    if (!hand.mayMeld(deck.single[card])) return 0;
    scratch.copy(hand).take(card);
    return size(hand.loose) + 1 - size(scratch.loose);
  }

  /**
   * Whether it would take this card from the pile. Either way, it stops hoping to draw that card.
   */
  wants(card: Card): boolean {
    const { hand, deck, cutMax } = this;
    if (card === NO_CARD || overlap(hand, deck.single[card])) return false;
    this.see(card);
    if (this.gain(card) > 0) return true;
    return size(hand.loose) === 1 && deck.worth(card) <= cutMax && hand.points() > cutMax;
  }

  /**
   * Takes a card, and returns its discard. If every card is then in a meld, it returns `NO_CARD`.
   */
  turn(card: Card): Card {
    const { hand, deck } = this;
    if (isEmpty(hand.loose) || overlap(hand, deck.single[card])) return card;
    this.see(card);
    hand.take(card);
    const loose = size(hand.loose);
    if (loose === 0) return NO_CARD;
    const thrown = loose > 2 ? this.leastPromising() : deck.highest(hand.loose);
    hand.discard(thrown);
    return thrown;
  }

  /** The kind of cut that it can make in this round, if any. */
  cut(round: number): CutKind | undefined {
    const { hand, deck } = this;
    const loose = size(hand.loose);
    if (loose > 1 || round < this.firstRoundToCut) return undefined;
    if (loose === 0) return cutKind(deck, hand, hand.loose);
    return hand.points() <= this.cutMax ? 'oneLoose' : undefined;
  }

  private see(card: Card): void {
    const { left, right } = this.deck.single[card];
    this.live.left &= ~left;
    this.live.right &= ~right;
  }

  /** The discard that sheds the most points for the fewest outs. */
  private leastPromising(): Card {
    const { deck, patience, live } = this;
    const { left, right } = this.hand.loose;
    const hoped = common(outs(this.hand.loose), live);
    let choice = NO_CARD;
    let bestGain = -1e6;
    for (let restLeft = left, restRight = right; restLeft | restRight; ) {
      const card = deck.highest({ left: restLeft, right: restRight });
      const worth = deck.worth(card);
      if (worth <= bestGain) break;
      const single = deck.single[card];
      const lost = minus(hoped, outs({ left: left ^ single.left, right: right ^ single.right }));
      if (isEmpty(lost)) return card;
      const gain = worth - patience * size(lost);
      if (gain > bestGain) {
        choice = card;
        bestGain = gain;
      }
      restLeft ^= single.left;
      restRight ^= single.right;
    }
    return choice;
  }
}
