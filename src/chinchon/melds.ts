import {
  type CardSet,
  cardsIn,
  common,
  has,
  heldThrice,
  inEverySuit,
  isEmpty,
  minus,
  pointsIn,
  remove,
  setOf,
} from './card-set.ts';
import { bySuit, type Card, type Cards, rankOf, without } from './cards.ts';

export interface Arrangement {
  readonly melds: readonly Cards[];
  readonly loose: Cards;
  readonly points: number;
}

function inRuns(bits: number): number {
  const middles = bits & (bits << 1) & (bits >> 1);
  return middles | (middles << 1) | (middles >> 1);
}

function outsideRuns({ left, right }: CardSet): CardSet {
  return { left: left & ~inRuns(left), right: right & ~inRuns(right) };
}

function leftOver(hand: CardSet, alike: CardSet): CardSet {
  return outsideRuns(minus(hand, alike));
}

/** Which of the `free` cards to meld by rank. A card that also fits a run is tried both ways. */
function meldedByRank(hand: CardSet, free: CardSet): CardSet {
  const alike = common(free, inEverySuit(heldThrice(free)));
  const contested = minus(alike, outsideRuns(hand));
  if (isEmpty(contested)) return alike;
  let choice = alike;
  for (const card of cardsIn(contested)) {
    const other = meldedByRank(hand, remove(alike, card));
    if (pointsIn(leftOver(hand, other)) <= pointsIn(leftOver(hand, choice))) choice = other;
  }
  return choice;
}

/** The cards that the best melds leave out. */
export function looseIn(hand: CardSet): CardSet {
  return heldThrice(hand) ? leftOver(hand, meldedByRank(hand, hand)) : outsideRuns(hand);
}

/** The melds that leave the fewest loose points. */
export function arrange(hand: Cards): Arrangement {
  const held = setOf(hand);
  const alike = meldedByRank(held, held);
  const unmelded = leftOver(held, alike);
  const follows = (last: Card, card: Card): boolean =>
    has(alike, card)
      ? has(alike, last) && rankOf(last) === rankOf(card)
      : !has(alike, last) && last + 1 === card && rankOf(card) > 0;
  const melds: Card[][] = [];
  const loose: Card[] = [];
  for (const card of hand.toSorted(bySuit)) {
    if (has(unmelded, card)) {
      loose.push(card);
      continue;
    }
    const meld = melds.find((cards) => follows(cards[cards.length - 1], card));
    if (meld) meld.push(card);
    else melds.push([card]);
  }
  return { melds, loose, points: pointsIn(unmelded) };
}

export function isChinchon({ melds }: Arrangement): boolean {
  return melds[0]?.length === 7;
}

export function canCut({ loose, points }: Arrangement, cutMax: number): boolean {
  return loose.length <= 1 && points <= cutMax;
}

/** The cards of a hand of eight whose discard allows a cut. */
export function cuttingCards(hand: Cards, cutMax: number): Card[] {
  return hand.filter((card) => canCut(arrange(without(hand, card)), cutMax));
}
