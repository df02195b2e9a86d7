import { range } from '../../../core/lists.ts';
import {
  type CardSet,
  countWilds,
  NO_CARDS,
  overlap,
  RANKS,
  ranksHeld,
  union,
  WILD_BITS,
} from './card-set.ts';
import { ACE_OF_COINS, type Card, type Cards, isJoker, JOKERS, rank, suit } from './cards.ts';
import type { ChinchonOptions } from './options.ts';

const LOOSE_WILD = 25;

const WILD_CARDS = { none: [], ace: [ACE_OF_COINS], jokers: JOKERS };

/** The cards that a match is played with: which are neighbours, which are wild, and their worth. */
export class Deck {
  /** In the order that the shuffle starts from. */
  readonly cards: Cards;
  readonly wilds: Cards;
  /** The ranks of a suit, in the order of a run. */
  readonly ranks: readonly number[];
  /** For each card, the set that holds only that card. */
  readonly single: CardSet[] = [];
  readonly all: CardSet;
  /** The points of any set of cards of one suit, indexed by its bits. */
  private readonly suitPoints = new Uint8Array(RANKS + 1);
  private readonly worths: Uint8Array;
  /** The card for each bit: the 32 of `left`, and then those of `right`. */
  private readonly byBit = new Int8Array(64);

  constructor({ deck, wilds }: Pick<ChinchonOptions, 'deck' | 'wilds'>) {
    this.wilds = WILD_CARDS[wilds];
    this.ranks = deck === 40 ? [...range(7), 9, 10, 11] : range(12);
    this.cards = range(50).filter((card) =>
      isJoker(card) ? wilds === 'jokers' : this.ranks.includes(rank(card)),
    );
    for (const card of this.cards) {
      this.single[card] = this.bit(card);
      const { left, right } = this.single[card];
      this.byBit[left ? 31 - Math.clz32(left) : 63 - Math.clz32(right)] = card;
    }
    this.all = this.set(this.cards);
    this.ranks.forEach((rank, place) => {
      const worth = Math.min(rank + 1, deck === 40 ? 10 : 12);
      const bit = 1 << place;
      for (let lower = 0; lower < bit; lower++) {
        this.suitPoints[bit | lower] = this.suitPoints[lower] + worth;
      }
    });
    this.worths = Uint8Array.from(this.single, (card = NO_CARDS) => this.points(card));
  }

  private bit(card: Card): CardSet {
    if (this.isWild(card)) return { left: 0, right: WILD_BITS[this.wilds.indexOf(card)] };
    const bit = 1 << (this.place(card) + 16 * (suit(card) % 2));
    return suit(card) < 2 ? { left: bit, right: 0 } : { left: 0, right: bit };
  }

  isWild(card: Card): boolean {
    return this.wilds.includes(card);
  }

  /** A card's index in `ranks`. In the deck of 40, the jack comes straight after the 7. */
  place(card: Card): number {
    return this.ranks.indexOf(rank(card));
  }

  /** The points that a card costs when loose. */
  worth(card: Card): number {
    return this.worths[card];
  }

  points(cards: CardSet): number {
    const { left, right } = cards;
    const points = this.suitPoints;
    return (
      points[left & RANKS] +
      points[left >> 16] +
      points[right & RANKS] +
      points[(right >> 16) & RANKS] +
      LOOSE_WILD * countWilds(cards)
    );
  }

  /** A card of the highest rank in a set. The set must hold a card that isn't wild. */
  highest(cards: CardSet): Card {
    const place = 31 - Math.clz32(ranksHeld(cards));
    const left = (cards.left >> place) & 0x10001;
    const suits = left || (cards.right >> place) & 0x10001;
    return this.byBit[place + (left ? 0 : 32) + (suits & 1 ? 0 : 16)];
  }

  set(cards: Cards): CardSet {
    return cards.reduce((set, card) => union(set, this.single[card]), NO_CARDS);
  }

  /** The cards of a set, in the order that they have in `among`. */
  list(set: CardSet, among = this.cards): Card[] {
    return among.filter((card) => overlap(set, this.single[card]));
  }
}

const decks: Record<ChinchonOptions['deck'], Partial<Record<ChinchonOptions['wilds'], Deck>>> = {
  40: {},
  48: {},
};

export function deckFor(options: Pick<ChinchonOptions, 'deck' | 'wilds'>): Deck {
  const made = decks[options.deck];
  const deck = made[options.wilds] ?? new Deck(options);
  made[options.wilds] = deck;
  return deck;
}
