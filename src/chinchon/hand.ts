import { byRank, bySuit, type Cards, rankOf } from './cards.ts';
import { arrange } from './melds.ts';

export const SORTS = ['melds', 'suit', 'rank'] as const;
export type Sort = (typeof SORTS)[number];

/** Cards that lie together in a hand. A hand sorted by suit or rank is one group of no kind. */
export interface Group {
  readonly kind: 'run' | 'set' | 'loose' | undefined;
  readonly cards: Cards;
}

export function groupsOf(hand: Cards, sort: Sort): Group[] {
  if (sort !== 'melds')
    return [{ kind: undefined, cards: hand.toSorted(sort === 'suit' ? bySuit : byRank) }];
  const { melds, loose } = arrange(hand);
  const groups = melds.map(
    (cards): Group => ({ kind: rankOf(cards[0]) === rankOf(cards[1]) ? 'set' : 'run', cards }),
  );
  return loose.length > 0 ? [...groups, { kind: 'loose', cards: loose.toSorted(byRank) }] : groups;
}

export function orderOf(hand: Cards, sort: Sort): Cards {
  return groupsOf(hand, sort).flatMap(({ cards }) => cards);
}
