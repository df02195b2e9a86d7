// The order of a player's own cards: sorted, or as they have moved them.

import { type Settings, savedOptions } from '../../../core/settings.ts';
import { type TableView, viewerSettings } from '../../../live/table-view.ts';
import { byRank, bySuit, type Card, type Cards } from '../rules/cards.ts';
import { meldKind } from '../rules/melds.ts';
import { type ChinchonOptions, DISPLAY_OPTIONS, type Sort } from '../rules/options.ts';
import type { View } from '../rules/view.ts';
import { layHand } from './hand.ts';

/** A way to sort, or the cards themselves as their player has moved them. */
export type HandOrder = Sort | Cards;

/** Cards that lie together in a hand, and are all loose or all of one meld. */
export interface CardGroup {
  readonly kind: 'run' | 'set' | 'loose';
  readonly cards: Cards;
  /** Which meld this is, 1 or 2. Set only if the hand has two of a kind and one is split up. */
  readonly number?: number;
}

export const sortFor = (settings: Settings, table: TableView): Sort =>
  savedOptions(viewerSettings(settings, table), DISPLAY_OPTIONS).sort;

/** Once a player has `moved` a card, each new one goes at the right. */
export function orderFor({ hand, asTaken }: View, moved: Cards, sort: Sort): HandOrder {
  if (moved.length === 0) return sort;
  return [...new Set([...moved, ...asTaken])].filter((card) => hand.includes(card));
}

export const handOrder = (settings: Settings, table: TableView<View>): HandOrder =>
  orderFor(table.view, table.order, sortFor(settings, table));

export function sortHand(hand: Cards, order: HandOrder, options: ChinchonOptions): Cards {
  if (typeof order !== 'string') return order;
  if (order !== 'melds') return hand.toSorted(order === 'suit' ? bySuit : byRank);
  const { melds, loose } = layHand(hand, options);
  return [...melds.flat(), ...loose.toSorted(byRank)];
}

export function groupHand(hand: Cards, order: HandOrder, options: ChinchonOptions): CardGroup[] {
  const { melds } = layHand(hand, options);
  const stretches: { meld: Cards | undefined; cards: Card[] }[] = [];
  for (const card of sortHand(hand, order, options)) {
    const meld = melds.find((each) => each.includes(card));
    const last = stretches.at(-1);
    if (last && last.meld === meld) last.cards.push(card);
    else stretches.push({ meld, cards: [card] });
  }
  const [first, second] = melds.map((meld) => meldKind(meld, options));
  const isUnclear = first === second && stretches.filter(({ meld }) => meld).length > 2;
  return stretches.map(({ meld, cards }) => ({
    kind: meld ? meldKind(meld, options) : 'loose',
    cards,
    number: meld && isUnclear ? melds.indexOf(meld) + 1 : undefined,
  }));
}

/** The viewer's cards from left to right. */
export const cardsInOrder = (settings: Settings, table: TableView<View>): Cards =>
  sortHand(table.view.hand, handOrder(settings, table), table.view.options);
