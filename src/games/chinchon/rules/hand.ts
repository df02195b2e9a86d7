// A player's own hand as a screen shows it: its order, where the cursor starts, and what to warn
// of.
import { best } from '../../../core/lists.ts';
import { arrange } from './arrange.ts';
import { byRank, bySuit, type Card, type Cards } from './cards.ts';
import { type Cut, waysToCut } from './cut.ts';
import { deckFor } from './deck.ts';
import { isFirstTurn } from './match.ts';
import { meldKind } from './melds.ts';
import { ANY_CARD, type ChinchonOptions, type Sort } from './options.ts';
import type { CutRefusal } from './play.ts';
import { goesOver } from './standings.ts';
import { isOwnMove, type View } from './view.ts';

/** Cards that lie together in a hand. A hand sorted by suit or rank is one group of no kind. */
export interface CardGroup {
  readonly kind: 'run' | 'set' | 'loose' | undefined;
  readonly cards: Cards;
}

export function groupHand(hand: Cards, sort: Sort, options: ChinchonOptions): CardGroup[] {
  if (sort !== 'melds')
    return [{ kind: undefined, cards: hand.toSorted(sort === 'suit' ? bySuit : byRank) }];
  const { melds, loose } = arrange(hand, options);
  const groups = melds.map((cards): CardGroup => ({ kind: meldKind(cards, options), cards }));
  return loose.length > 0 ? [...groups, { kind: 'loose', cards: loose.toSorted(byRank) }] : groups;
}

export function sortHand(hand: Cards, sort: Sort, options: ChinchonOptions): Cards {
  return groupHand(hand, sort, options).flatMap(({ cards }) => cards);
}

/**
 * The card that the cursor starts on, when it is time to discard. It is one that breaks no meld.
 */
export function startingCard(view: View): Card | undefined {
  const { phase, hand, options, cuts } = view;
  if (phase.name !== 'discard' || !isOwnMove(view)) return undefined;
  const deck = deckFor(options);
  const loose = arrange(hand, options).loose.filter((card) => !deck.isWild(card));
  const bestCut = (loose.length > 0 ? cuts : waysToCut(hand, options)).at(0)?.card;
  if (loose.length === 0) return bestCut ?? hand[0];
  return best(loose, (card) => {
    if (card === bestCut) return Infinity;
    if (card === phase.taken) return phase.from === 'stock' ? 100 : 0;
    return deck.worth(card);
  });
}

/** Whether a cut that the rules allow, with this card, would take the cutter over the limit. */
export function cutGoesOver(view: View, card: Card): boolean {
  const cut = view.cuts.find((each) => each.card === card);
  if (!cut || !isOwnMove(view)) return false;
  return goesOver(view.seats[view.seat].total, cut.score, view.options.limit);
}

/** The best cut, if it scores −10 or better, which nobody should pass up unawares. */
export const cleanCut = ({ cuts }: View): Cut | undefined =>
  cuts.find(({ kind }) => kind !== 'oneLoose');

/** Why no card of the eight in hand cuts, if none does. */
export function whyNoCut(view: View): CutRefusal | undefined {
  const { hand, options, turns, cuts } = view;
  if (hand.length < 8 || cuts.length > 0 || !isOwnMove(view)) return undefined;
  if (waysToCut(hand, { ...options, cutMax: ANY_CARD }).length === 0) return 'tooManyLoose';
  if (waysToCut(hand, options).length === 0) return 'looseTooHigh';
  return isFirstTurn(turns, view.seat) ? 'firstTurn' : 'overLimit';
}
