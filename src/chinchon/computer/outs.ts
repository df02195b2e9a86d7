import { type CardSet, heldTwice, inEverySuit, minus } from './card-set.ts';

function runOuts(bits: number): number {
  const above = bits << 1;
  const below = bits >> 1;
  return (above & (bits << 2)) | (above & below) | (below & (bits >> 2));
}

/** The cards that would make a meld with two of these. */
export function outsOf(cards: CardSet): CardSet {
  const alike = inEverySuit(heldTwice(cards));
  const left = (runOuts(cards.left) & 0xfff0fff) | alike.left;
  const right = (runOuts(cards.right) & 0xfff0fff) | alike.right;
  return minus({ left, right }, cards);
}
