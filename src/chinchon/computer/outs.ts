import { type CardSet, heldTwice, inEverySuit, SUITS } from '../card-set.ts';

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
