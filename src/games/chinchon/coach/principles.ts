// The principles of good play. They use only what a player can see, and never look ahead.

import { firstToApply, type Principle } from '../../../core/principle.ts';
import { arrange } from '../rules/arrange.ts';
import { common, size } from '../rules/card-set.ts';
import { type Card, type Cards, suit, without } from '../rules/cards.ts';
import { areAlike } from '../rules/cut.ts';
import { deckFor } from '../rules/deck.ts';
import { type Move, PILE, STOCK } from '../rules/match.ts';
import { meldKind } from '../rules/melds.ts';
import { allowedCuts, type OwnView, type View } from '../rules/view.ts';
import { outs } from './quick-hand.ts';
import { safeCuts, unseenCards } from './seat.ts';
import { arePartners, greedyDiscard } from './spare-card.ts';

/** A card that is in no meld, and what may become of it. */
export interface LooseCard {
  readonly card: Card;
  readonly worth: number;
  /** The cards in hand with which it is one short of a meld. */
  readonly partners: Cards;
  /** The cards that would make such a meld, wilds apart. */
  readonly needs: Cards;
  /** At least one of the cards in `needs` hasn't been seen yet. */
  readonly isAlive: boolean;
}

/** The hand's loose cards. Wilds are left out, since they are never thrown. */
export function looseCards(view: View): LooseCard[] {
  const { hand, options } = view;
  const deck = deckFor(options);
  const arranged = arrange(hand, options);
  const isTame = (card: Card): boolean => !deck.isWild(card);
  const loose = arranged.loose.filter(isTame);
  const runs = arranged.melds.filter((meld) => meldKind(meld, options) === 'run').flat();
  const unseen = unseenCards(view);
  return loose.map((card) => {
    const inSuit = runs.filter((other) => isTame(other) && suit(other) === suit(card));
    const partners = [...loose, ...inSuit].filter((other) => arePartners(deck, card, other));
    const needs = partners.flatMap((other) => deck.list(outs(deck.set([card, other]))));
    const isAlive = needs.some((each) => unseen.includes(each));
    return { card, worth: deck.worth(card), partners, needs: [...new Set(needs)], isAlive };
  });
}

/** A card that is worth this much or less is a low one. */
const LOW = 3;

/** One more way to meld is worth this many points. */
const WAY = 3;

function throwing(cards: readonly LooseCard[], rate: (card: LooseCard) => number): Move[] {
  const top = Math.max(...cards.map(rate));
  return cards.filter((each) => rate(each) === top).map(({ card }) => ({ type: 'discard', card }));
}

const byWorth = ({ worth }: LooseCard): number => worth;

function pileForMeld(view: OwnView): Move[] {
  const { hand, pile, options, phase } = view;
  if (phase.name !== 'take') return [];
  const top = pile[pile.length - 1];
  const eight = [...hand, top];
  const [cut] = safeCuts(view, allowedCuts(view, eight));
  const melds = arrange(eight, options).loose.length <= arrange(hand, options).loose.length;
  const isWanted = deckFor(options).isWild(top) || (cut ? cut.card !== top : melds);
  return [isWanted ? PILE : STOCK];
}

function cutAtOnce(view: OwnView): Move[] {
  const cuts = safeCuts(view, view.cuts);
  return cuts.filter((cut) => areAlike(cut, cuts[0])).map(({ card }) => ({ type: 'cut', card }));
}

/** The highest of the cards that no unseen card would meld, unless they are all low. */
function uselessCards(loose: readonly LooseCard[]): LooseCard[] {
  const useless = loose.filter(({ isAlive, worth }) => !isAlive && worth > LOW);
  return useless.filter(({ worth }) => useless.every((other) => other.worth <= worth));
}

function deadPair(_: OwnView, loose: readonly LooseCard[]): Move[] {
  const dead = uselessCards(loose).filter(({ partners }) => partners.length > 0);
  return dead.map(({ card }) => ({ type: 'discard', card }));
}

/**
 * When the only useless cards are low, throws a higher card from a pair instead, if the points
 * saved make up for the ways to meld that are lost.
 */
function keepLow(view: OwnView, loose: readonly LooseCard[]): Move[] {
  const useless = loose.filter(({ isAlive }) => !isAlive);
  if (useless.length === 0 || useless.some(({ worth }) => worth > LOW)) return [];
  const deck = deckFor(view.options);
  const unseen = deck.set(unseenCards(view));
  const cards = loose.map(({ card }) => card);
  const gain = ({ card, worth }: LooseCard): number =>
    worth + WAY * size(common(outs(deck.set(without(cards, card))), unseen));
  const least = Math.max(...useless.map(gain));
  return throwing(
    loose.filter((each) => each.worth > LOW && gain(each) >= least),
    gain,
  );
}

const lonelyCard = (_: OwnView, loose: readonly LooseCard[]): Move[] =>
  throwing(
    loose.filter(({ partners }) => partners.length === 0),
    byWorth,
  );

const highPair = (_: OwnView, loose: readonly LooseCard[]): Move[] =>
  loose.every(({ partners }) => partners.length > 0) ? throwing(loose, byWorth) : [];

const discarding =
  (moves: (view: OwnView, loose: readonly LooseCard[]) => Move[]) =>
  (view: OwnView): Move[] => {
    const { phase } = view;
    if (phase.name !== 'discard' || safeCuts(view, view.cuts).length > 0) return [];
    const throwsBack = (move: Move): boolean =>
      phase.from === 'pile' && 'card' in move && move.card === phase.taken;
    return moves(view, looseCards(view)).filter((move) => !throwsBack(move));
  };

const LIST = [
  { id: 'pile-for-meld', moves: pileForMeld },
  { id: 'cut-at-once', moves: cutAtOnce },
  { id: 'dead-pair', moves: discarding(deadPair) },
  { id: 'keep-low', moves: discarding(keepLow) },
  { id: 'lonely-card', moves: discarding(lonelyCard) },
  { id: 'high-pair', moves: discarding(highPair) },
] as const;

export type PrincipleId = (typeof LIST)[number]['id'];
export type ChinchonPrinciple = Principle<OwnView, Move, PrincipleId>;

export const PRINCIPLES: readonly ChinchonPrinciple[] = LIST;

/**
 * Follows the first principle that applies. If none does, it takes from the stock, or throws its
 * first loose card.
 */
export function pupilMove(view: OwnView, principles = PRINCIPLES): Move {
  const move = firstToApply(principles, view)?.move;
  if (move) return move;
  if (view.phase.name === 'take') return STOCK;
  return {
    type: 'discard',
    card: looseCards(view)[0]?.card ?? greedyDiscard(view.hand, view.options),
  };
}
