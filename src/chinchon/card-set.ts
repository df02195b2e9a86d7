import { type Card, type Cards, DECK, rankOf, suitOf } from './cards.ts';

/**
 * Cards as bits: ♠ and ♥ in `left`, ♦ and ♣ in `right`. A suit has sixteen bits for its twelve
 * ranks, so that a shift never carries a king over to an ace.
 */
export interface CardSet {
  readonly left: number;
  readonly right: number;
}

/** Twelve bits, the ace lowest. */
type Ranks = number;

const SUIT = 0xfff;

const NO_CARDS: CardSet = { left: 0, right: 0 };
export const ALL_CARDS = inEverySuit(SUIT);

const bitOf = (card: Card): number => 1 << (rankOf(card) + 16 * (suitOf(card) % 2));
const LEFT = Int32Array.from(DECK, (card) => (suitOf(card) < 2 ? bitOf(card) : 0));
const RIGHT = Int32Array.from(DECK, (card) => (suitOf(card) < 2 ? 0 : bitOf(card)));

const COUNTS = new Uint8Array(SUIT + 1);
const POINTS = new Uint8Array(SUIT + 1);
for (let ranks = 1; ranks <= SUIT; ranks++) {
  COUNTS[ranks] = COUNTS[ranks >> 1] + (ranks & 1);
  POINTS[ranks] = POINTS[ranks >> 1] + COUNTS[ranks];
}

export function common(a: CardSet, b: CardSet): CardSet {
  return { left: a.left & b.left, right: a.right & b.right };
}

export function minus(a: CardSet, b: CardSet): CardSet {
  return { left: a.left & ~b.left, right: a.right & ~b.right };
}

export function add({ left, right }: CardSet, card: Card): CardSet {
  return { left: left | LEFT[card], right: right | RIGHT[card] };
}

export function remove({ left, right }: CardSet, card: Card): CardSet {
  return { left: left & ~LEFT[card], right: right & ~RIGHT[card] };
}

export function has({ left, right }: CardSet, card: Card): boolean {
  return ((left & LEFT[card]) | (right & RIGHT[card])) !== 0;
}

export function isEmpty({ left, right }: CardSet): boolean {
  return (left | right) === 0;
}

export function setOf(cards: Cards): CardSet {
  return cards.reduce(add, NO_CARDS);
}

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

export function higherThan(card: Card): CardSet {
  return inEverySuit(SUIT & (-2 << rankOf(card)));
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
