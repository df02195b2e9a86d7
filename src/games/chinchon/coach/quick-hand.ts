import {
  type CardSet,
  countWilds,
  heldThrice,
  heldTwice,
  inEverySuit,
  overlap,
  ranksHeld,
  SUITS,
  size,
} from '../rules/card-set.ts';
import type { Card } from '../rules/cards.ts';
import type { Deck } from '../rules/deck.ts';
import { inRuns } from '../rules/melds.ts';

function runOuts(bits: number): number {
  const above = bits << 1;
  const below = bits >> 1;
  return (above & (bits << 2)) | (above & below) | (below & (bits >> 2));
}

/**
 * The outs of some cards: the cards that would make a meld with two of them. Wilds are left out.
 */
export function outs(cards: CardSet): CardSet {
  const { left, right } = cards;
  const alike = inEverySuit(heldTwice(cards));
  return {
    left: (runOuts(left) | alike.left) & SUITS & ~left,
    right: (runOuts(right & SUITS) | alike.right) & SUITS & ~right,
  };
}

/**
 * The partners of some cards: those that need only one more card to make a meld with one of them.
 */
export function partners(cards: CardSet): CardSet {
  const near = (bits: number): number => (bits << 1) | (bits << 2) | (bits >> 1) | (bits >> 2);
  const twice = inEverySuit(heldTwice(cards));
  const once = inEverySuit(ranksHeld(cards));
  return {
    left: (near(cards.left) | twice.left | (once.left & ~cards.left)) & SUITS,
    right: (near(cards.right & SUITS) | twice.right | (once.right & ~cards.right)) & SUITS,
  };
}

/**
 * A hand for imagined play. It changes in place and finds its melds by rule of thumb, which is many
 * times faster than `bestSplit` and now and then a little wrong.
 */
export class QuickHand {
  left = 0;
  right = 0;
  /** The loose cards, wilds apart. */
  readonly loose = { left: 0, right: 0 };

  constructor(readonly deck: Deck) {}

  hold({ left, right }: CardSet): this {
    this.left = left;
    this.right = right;
    this.arrange();
    return this;
  }

  copy(other: QuickHand): this {
    this.left = other.left;
    this.right = other.right;
    this.loose.left = other.loose.left;
    this.loose.right = other.loose.right;
    return this;
  }

  /** A quick test of whether a card could go into a meld, to avoid arranging the hand again. */
  mayMeld(card: CardSet): boolean {
    return countWilds(this) + countWilds(card) > 0 || overlap(outs(this), card);
  }

  take(card: Card): void {
    const taken = this.deck.single[card];
    const mayMeld = this.mayMeld(taken);
    this.left |= taken.left;
    this.right |= taken.right;
    if (mayMeld) return this.arrange();
    this.loose.left |= taken.left;
    this.loose.right |= taken.right;
  }

  /** The card must be loose. */
  discard(card: Card): void {
    const { left, right } = this.deck.single[card];
    this.left &= ~left;
    this.right &= ~right;
    this.loose.left &= ~left;
    this.loose.right &= ~right;
  }

  points(): number {
    const { deck, loose } = this;
    const hasNoMeld = loose.left === this.left && loose.right === (this.right & SUITS);
    return deck.points(hasNoMeld ? this : loose);
  }

  private arrange(): void {
    this.meld(this.left, this.right & SUITS);
    if (countWilds(this) > 0) this.placeWilds();
  }

  /** Finds the loose cards, by taking runs out first or sets first, whichever leaves less. */
  private meld(left: number, right: number): void {
    const { loose } = this;
    loose.left = left & ~inRuns(left);
    loose.right = right & ~inRuns(right);
    const alike = heldThrice({ left, right });
    if (alike === 0) return;

    const stillAlike = inEverySuit(heldThrice(loose)).left;
    const others = ~inEverySuit(alike).left;
    loose.left &= ~stillAlike;
    loose.right &= ~stillAlike;
    if (stillAlike === ~others) return;

    const runsFirst = this.burden();
    const { left: looseLeft, right: looseRight } = loose;
    loose.left = left & others & ~inRuns(left & others);
    loose.right = right & others & ~inRuns(right & others);
    if (this.burden() < runsFirst) return;
    loose.left = looseLeft;
    loose.right = looseRight;
  }

  /** Uses each wild in turn as the card that would meld the most. */
  private placeWilds(): void {
    const { loose, deck } = this;
    let left = this.left;
    let right = this.right & SUITS;
    for (let wilds = countWilds(this); wilds > 0; wilds--) {
      const tries = outs({ left, right });
      let tryLeft = tries.left & deck.all.left;
      let tryRight = tries.right & deck.all.right;
      let lightest = this.burden();
      let bestLeft = left;
      let bestRight = right;
      while (tryLeft | tryRight) {
        const withLeft = left | (tryLeft & -tryLeft);
        const withRight = tryLeft ? right : right | (tryRight & -tryRight);
        tryLeft &= ~withLeft;
        tryRight &= ~withRight;
        this.meld(withLeft, withRight);
        const burden = this.burden();
        if (burden >= lightest) continue;
        lightest = burden;
        bestLeft = withLeft;
        bestRight = withRight;
      }
      left = bestLeft;
      right = bestRight;
      this.meld(left, right);
    }
    loose.left &= this.left;
    loose.right &= this.right;
  }

  private burden(): number {
    return this.deck.points(this.loose) + 4 * size(this.loose);
  }
}
