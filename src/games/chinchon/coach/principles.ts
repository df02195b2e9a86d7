// The principles of good play. They use only what a player can see, and never look ahead.

import { firstToApply, type Principle } from '../../../core/principle.ts';
import { arrange } from '../rules/arrange.ts';
import { common, size } from '../rules/card-set.ts';
import { type Card, type Cards, suit, without } from '../rules/cards.ts';
import { deckFor } from '../rules/deck.ts';
import { type Move, PILE, STOCK } from '../rules/match.ts';
import { meldKind } from '../rules/melds.ts';
import { allowedCuts, type OwnView } from '../rules/view.ts';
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
  /** Some of those haven't been seen yet. */
  readonly isAlive: boolean;
}

/** A wild is never among them, since it is never thrown. */
export function looseCards(view: OwnView): LooseCard[] {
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
export const LOW = 3;

/** One more way to meld is worth this many points. */
const WAY = 3;

function throwing(cards: readonly LooseCard[], rank: (card: LooseCard) => number): Move[] {
  const top = Math.max(...cards.map(rank));
  return cards.filter((each) => rank(each) === top).map(({ card }) => ({ type: 'discard', card }));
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
  return cuts
    .filter(({ kind, score }) => kind === cuts[0].kind && score === cuts[0].score)
    .map(({ card }) => ({ type: 'cut', card }));
}

/** The highest of the cards that no unseen card would meld, unless they are all low. */
function uselessCards(loose: readonly LooseCard[]): LooseCard[] {
  const useless = loose.filter(({ isAlive, worth }) => !isAlive && worth > LOW);
  return useless.filter(({ worth }) => useless.every((other) => other.worth <= worth));
}

/** The card that is highest for the ways to meld that the hand would lose with it. */
function weakestLink(view: OwnView, loose: readonly LooseCard[]): Move[] {
  const deck = deckFor(view.options);
  const unseen = deck.set(unseenCards(view));
  const cards = loose.map(({ card }) => card);
  const waysWithout = (card: Card): number =>
    size(common(outs(deck.set(without(cards, card))), unseen));
  return throwing(loose, ({ card, worth }) => worth + WAY * waysWithout(card));
}

function watchThePile(_: OwnView, loose: readonly LooseCard[]): Move[] {
  const dead = uselessCards(loose).filter(({ partners }) => partners.length > 0);
  return throwing(dead, byWorth);
}

function keepLow(view: OwnView, loose: readonly LooseCard[]): Move[] {
  const useless = loose.filter(({ isAlive }) => !isAlive);
  if (useless.length === 0 || useless.some(({ worth }) => worth > LOW)) return [];
  const isHigh = (move: Move): boolean =>
    loose.some(({ card, worth }) => 'card' in move && move.card === card && worth > LOW);
  return weakestLink(view, loose).filter(isHigh);
}

const lonelyCard = (_: OwnView, loose: readonly LooseCard[]): Move[] =>
  throwing(
    loose.filter(({ partners }) => partners.length === 0),
    byWorth,
  );

const fewestWays = (view: OwnView, loose: readonly LooseCard[]): Move[] =>
  loose.every(({ partners }) => partners.length > 0) ? weakestLink(view, loose) : [];

const discarding =
  (moves: (view: OwnView, loose: readonly LooseCard[]) => Move[]) =>
  (view: OwnView): Move[] =>
    view.phase.name === 'discard' ? moves(view, looseCards(view)) : [];

const LIST = [
  { id: 'pile-for-meld', moves: pileForMeld },
  { id: 'cut-at-once', moves: cutAtOnce },
  { id: 'watch-the-pile', moves: discarding(watchThePile) },
  { id: 'keep-low', moves: discarding(keepLow) },
  { id: 'lonely-card', moves: discarding(lonelyCard) },
  { id: 'fewest-ways', moves: discarding(fewestWays) },
] as const;

export type PrincipleId = (typeof LIST)[number]['id'];
export type ChinchonPrinciple = Principle<OwnView, Move, PrincipleId>;

export const PRINCIPLES: readonly ChinchonPrinciple[] = LIST;

/** Where no principle applies, it takes from the stock, or throws as a beginner would. */
export function pupilMove(view: OwnView, principles = PRINCIPLES): Move {
  const move = firstToApply(principles, view)?.move;
  if (move) return move;
  const { phase, hand, options } = view;
  return phase.name === 'take' ? STOCK : { type: 'discard', card: greedyDiscard(hand, options) };
}
