import { type Card, type Cards, DECK, rankOf, suitOf } from '../cards.ts';

/**
 * Cards as bits: ♠ and ♥ in `left`, ♦ and ♣ in `right`. A suit has sixteen bits for its twelve
 * ranks, so that a shift never carries a king over to an ace.
 */
export interface CardSet {
  readonly left: number;
  readonly right: number;
}

/** Twelve bits, the ace lowest. */
export type Ranks = number;

const SUIT = 0xfff;

export const NO_CARDS: CardSet = { left: 0, right: 0 };

const SINGLES = DECK.map((card): CardSet => {
  const bit = 1 << (rankOf(card) + 16 * (suitOf(card) % 2));
  return suitOf(card) < 2 ? { left: bit, right: 0 } : { left: 0, right: bit };
});

const COUNTS = new Uint8Array(SUIT + 1);
const POINTS = new Uint8Array(SUIT + 1);
for (let ranks = 1; ranks <= SUIT; ranks++) {
  COUNTS[ranks] = COUNTS[ranks >> 1] + (ranks & 1);
  POINTS[ranks] = POINTS[ranks >> 1] + COUNTS[ranks];
}

export function union(a: CardSet, b: CardSet): CardSet {
  return { left: a.left | b.left, right: a.right | b.right };
}

export function common(a: CardSet, b: CardSet): CardSet {
  return { left: a.left & b.left, right: a.right & b.right };
}

export function minus(a: CardSet, b: CardSet): CardSet {
  return { left: a.left & ~b.left, right: a.right & ~b.right };
}

export const add = (set: CardSet, card: Card): CardSet => union(set, SINGLES[card]);
export const remove = (set: CardSet, card: Card): CardSet => minus(set, SINGLES[card]);
export const isEmpty = ({ left, right }: CardSet): boolean => (left | right) === 0;
export const has = (set: CardSet, card: Card): boolean => !isEmpty(common(set, SINGLES[card]));
export const setOf = (cards: Cards): CardSet => cards.reduce(add, NO_CARDS);

export function countIn({ left, right }: CardSet): number {
  return COUNTS[left & SUIT] + COUNTS[left >> 16] + COUNTS[right & SUIT] + COUNTS[right >> 16];
}

export function pointsIn({ left, right }: CardSet): number {
  return POINTS[left & SUIT] + POINTS[left >> 16] + POINTS[right & SUIT] + POINTS[right >> 16];
}

/** A card of the highest rank in a set that isn't empty. */
export function highest({ left, right }: CardSet): Card {
  const either = left | right;
  const rank = 31 - Math.clz32((either | (either >> 16)) & SUIT);
  if ((left >> rank) & 1) return rank;
  if ((left >> rank) & 0x10000) return 12 + rank;
  return (right >> rank) & 1 ? 24 + rank : 36 + rank;
}

/** From the highest rank down. */
export function cardsIn(set: CardSet): Card[] {
  const cards: Card[] = [];
  for (let rest = set; !isEmpty(rest); rest = remove(rest, cards[cards.length - 1])) {
    cards.push(highest(rest));
  }
  return cards;
}

export function inEverySuit(ranks: Ranks): CardSet {
  const twice = ranks | (ranks << 16);
  return { left: twice, right: twice };
}

export function heldTwice({ left, right }: CardSet): Ranks {
  const both = left & right;
  const either = left | right;
  return (both | (both >> 16) | (either & (either >> 16))) & SUIT;
}

export function heldThrice({ left, right }: CardSet): Ranks {
  const both = left & right;
  const either = left | right;
  return ((both & (either >> 16)) | ((both >> 16) & either)) & SUIT;
}
