import { bySuit, type Card, type Cards, pointsOf, rankOf, suitOf, without } from './cards.ts';

export interface Arrangement {
  readonly melds: readonly Cards[];
  readonly loose: Cards;
  readonly points: number;
}

function meldsIn(sorted: Cards): Cards[] {
  const melds: Cards[] = [];
  sorted.forEach((first, from) => {
    for (let to = from + 2; sorted[to] === first + to - from; to++) {
      if (suitOf(sorted[to]) === suitOf(first)) melds.push(sorted.slice(from, to + 1));
    }
    const alike = sorted.filter((card) => rankOf(card) === rankOf(first));
    if (alike.length === 4) melds.push(without(alike, first));
    if (alike.length >= 3 && alike[0] === first) melds.push(alike);
  });
  return melds;
}

/** The melds that leave the fewest loose points. Up to eight cards hold two melds at most. */
export function arrange(hand: Cards): Arrangement {
  const sorted = hand.toSorted(bySuit);
  const possible = meldsIn(sorted);
  const choices = possible.map((meld) => [meld]);
  possible.forEach((meld, index) => {
    for (const other of possible.slice(index + 1)) {
      if (!other.some((card) => meld.includes(card))) choices.push([meld, other]);
    }
  });
  let melds: Cards[] = [];
  for (const choice of choices) {
    if (pointsOf(choice.flat()) > pointsOf(melds.flat())) melds = choice;
  }
  const loose = sorted.filter((card) => !melds.some((meld) => meld.includes(card)));
  return { melds, loose, points: pointsOf(loose) };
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
