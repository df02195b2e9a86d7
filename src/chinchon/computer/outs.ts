import { type CardSet, heldTwice, inEverySuit, ranksHeld, SUITS } from '../card-set.ts';

function runOuts(bits: number): number {
  const above = bits << 1;
  const below = bits >> 1;
  return (above & (bits << 2)) | (above & below) | (below & (bits >> 2));
}

/** The other cards that would make a meld with two of these, wilds apart. */
export function outs(cards: CardSet): CardSet {
  const { left, right } = cards;
  const alike = inEverySuit(heldTwice(cards));
  return {
    left: (runOuts(left) | alike.left) & SUITS & ~left,
    right: (runOuts(right & SUITS) | alike.right) & SUITS & ~right,
  };
}

/** The cards that one more card could join to one of these in a meld. */
export function partners(cards: CardSet): CardSet {
  const near = (bits: number): number => (bits << 1) | (bits << 2) | (bits >> 1) | (bits >> 2);
  const twice = inEverySuit(heldTwice(cards));
  const once = inEverySuit(ranksHeld(cards));
  return {
    left: (near(cards.left) | twice.left | (once.left & ~cards.left)) & SUITS,
    right: (near(cards.right & SUITS) | twice.right | (once.right & ~cards.right)) & SUITS,
  };
}
