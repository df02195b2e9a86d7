/**
 * A set of cards as bits, for speed. `left` has ♠ and ♥, and `right` has ♦, ♣ and the wilds. Each
 * suit takes sixteen bits with the ace lowest, so shifting never moves a king into the next suit.
 * `Deck` maps cards to bits.
 */
export interface CardSet {
  readonly left: number;
  readonly right: number;
}

/** The bits of one suit. */
export const RANKS = 0xfff;
/** The bits of two suits. */
export const SUITS = 0xfff0fff;
export const WILD_BITS = [1 << 28, 1 << 29];

export const NO_CARDS: CardSet = { left: 0, right: 0 };
export const WILDS: CardSet = { left: 0, right: WILD_BITS[0] | WILD_BITS[1] };

export function union(a: CardSet, b: CardSet): CardSet {
  return { left: a.left | b.left, right: a.right | b.right };
}

export function common(a: CardSet, b: CardSet): CardSet {
  return { left: a.left & b.left, right: a.right & b.right };
}

export function minus(a: CardSet, b: CardSet): CardSet {
  return { left: a.left & ~b.left, right: a.right & ~b.right };
}

export function overlap(a: CardSet, b: CardSet): boolean {
  return ((a.left & b.left) | (a.right & b.right)) !== 0;
}

export function isEmpty({ left, right }: CardSet): boolean {
  return (left | right) === 0;
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export function size({ left, right }: CardSet): number {
  return countBits(left) + countBits(right);
}

export function countWilds({ right }: CardSet): number {
  return ((right >> 28) & 1) + (right >> 29);
}

/** Every subset of some cards but the empty one. */
export function subsets(cards: CardSet): CardSet[] {
  const found: CardSet[] = [];
  for (let { left, right } = cards; left | right; left = (left - 1) & cards.left) {
    found.push({ left, right });
    if (left === 0) right = (right - 1) & cards.right;
  }
  return found;
}

export const EACH_SUIT: readonly CardSet[] = [
  { left: RANKS, right: 0 },
  { left: RANKS << 16, right: 0 },
  { left: 0, right: RANKS },
  { left: 0, right: RANKS << 16 },
];

export function inEverySuit(ranks: number): CardSet {
  const twice = ranks | (ranks << 16);
  return { left: twice, right: twice };
}

export function ranksHeld({ left, right }: CardSet): number {
  const either = left | right;
  return (either | (either >> 16)) & RANKS;
}

export function heldTwice({ left, right }: CardSet): number {
  const both = left & right;
  const either = left | right;
  return (both | (both >> 16) | (either & (either >> 16))) & RANKS;
}

export function heldThrice({ left, right }: CardSet): number {
  const both = left & right;
  const either = left | right;
  return ((both & (either >> 16)) | ((both >> 16) & either)) & RANKS;
}
