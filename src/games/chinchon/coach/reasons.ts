// Why one move is better than another, in terms that a player can check on the table. The search
// that chose the move gives no reasons, so they are found by comparing the cards that each keeps.

import { type Arrangement, arrange } from '../rules/arrange.ts';
import { overlap } from '../rules/card-set.ts';
import { type Card, type Cards, isCourt, without } from '../rules/cards.ts';
import { type Cut, cuttingHand, waysToCut } from '../rules/cut.ts';
import { deckFor } from '../rules/deck.ts';
import type { Move } from '../rules/match.ts';
import { isMeld, meldKind, meldsIn } from '../rules/melds.ts';
import { goesOver } from '../rules/standings.ts';
import { afterTakingPile, allowedCuts, type OwnView, type View } from '../rules/view.ts';
import { roundTheTable } from './chances.ts';
import { hintMove } from './hint.ts';
import { looseCards } from './principles.ts';
import { mayBeInStock, safeCuts } from './seat.ts';
import { arePartners, spareCard } from './spare-card.ts';

/** Except in `dead`, the `cards` are live: this seat hasn't seen them, and they may be drawn. */
export type Reason =
  /** A cut, now or after taking the pile, or for certain next turn, with what it scores. */
  | {
      readonly type: 'cut' | 'takeToCut' | 'cutNextTurn';
      readonly cut: Pick<Cut, 'kind' | 'score'>;
    }
  /**
   * Drawing one of the `cards` would give a chinchón, allow a cut or a lower one, or make a meld.
   */
  | { readonly type: 'forChinchon' | 'forCut' | 'forLowerCut' | 'forMeld'; readonly cards: Cards }
  /** Drawing one of the `cards` would meld all seven, for this `score` or better. */
  | { readonly type: 'forAllMelded'; readonly cards: Cards; readonly score: number }
  /** The move passes up a cut, in the `hope` of a better one. */
  | { readonly type: 'waits'; readonly hope: Reason }
  | { readonly type: 'makes'; readonly meld: 'set' | 'run'; readonly length: number }
  /**
   * In `cheaper`, `card` is the costlier card that taking the pile lets go. In the others it is the
   * pile's card, which isn't worth taking.
   */
  | {
      readonly type: 'cheaper' | 'noMeld' | 'breaksMeld' | 'stockIsBetter' | 'notNeeded';
      readonly card: Card;
    }
  /** The `cards` that would meld the discard with a partner have all been seen. */
  | { readonly type: 'dead'; readonly cards: Cards }
  /** The next player has taken a partner of the `card` that the other move throws. */
  | { readonly type: 'safer'; readonly card: Card }
  /** The next player has thrown this `card`, a partner of the one to throw. */
  | { readonly type: 'unwanted'; readonly card: Card }
  /** The pile's card would let these `cards` meld too, in place of one that is `thrown`. */
  | { readonly type: 'moreWays'; readonly cards: Cards; readonly thrown: Card }
  /** The discard sheds `points` more than the `other` would, and loses only melds with `cards`. */
  | {
      readonly type: 'fewWays';
      readonly cards: Cards;
      readonly other: Card;
      readonly points: number;
    }
  | { readonly type: 'costliest'; readonly points: number }
  | { readonly type: 'fewerPoints'; readonly points: number; readonly against: number }
  | {
      readonly type: 'wild' | 'lonely' | 'costlyCourt' | 'overLimit' | 'comeBack' | 'playedOut';
    };

/** What seven cards are worth now, and what one more card could make of them. */
interface Prospects extends Pick<Arrangement, 'melds' | 'loose' | 'points'> {
  /** The cut that they can make as they are. */
  readonly ready: Pick<Cut, 'kind' | 'score'> | undefined;
  /** The live cards after which they can cut, each with the best such cut. */
  readonly cuts: readonly { readonly drawn: Card; readonly cut: Cut }[];
  /** The live cards that would go into a meld. */
  readonly melders: Cards;
}

/** If the stock has run out, the next one will be made from the pile. */
const liveCards = (view: View): Cards => (view.stockSize > 0 ? mayBeInStock(view) : view.pile);

function prospects(view: OwnView, kept: Cards): Prospects {
  const { options, seats, seat } = view;
  const live = liveCards(view);
  const { melds, loose, points } = arrange(kept, options);
  const ready = cuttingHand(kept, options);
  const isReady =
    typeof ready === 'object' && !goesOver(seats[seat].total, ready.score, options.limit);
  const cuts = live.flatMap((drawn) => {
    const [cut] = safeCuts(view, waysToCut([...kept, drawn], options));
    return cut ? { drawn, cut } : [];
  });
  const melders = live.filter(
    (drawn) => arrange([...kept, drawn], options).loose.length <= loose.length,
  );
  return { melds, loose, points, ready: isReady ? ready : undefined, cuts, melders };
}

const drawsFor = ({ cuts }: Prospects, isWanted: (cut: Cut) => boolean): Cards =>
  cuts.filter(({ cut }) => isWanted(cut)).map(({ drawn }) => drawn);

const forCut = (hand: Prospects): Reason => ({ type: 'forCut', cards: drawsFor(hand, () => true) });

const chinchonDraws = (hand: Prospects): Cards =>
  hand.ready?.kind === 'chinchon' ? [] : drawsFor(hand, ({ kind }) => kind === 'chinchon');

/** The cards that would give a better cut than one for `score`, if any. */
function betterCut(hand: Prospects, score: number): Reason | undefined {
  const better = (cut: Cut): boolean => cut.score < score;
  const clean = hand.cuts.filter(({ cut }) => better(cut) && cut.kind !== 'oneLoose');
  if (clean.length > 0) {
    const least = Math.max(...clean.map(({ cut }) => cut.score));
    return { type: 'forAllMelded', cards: clean.map(({ drawn }) => drawn), score: least };
  }
  const cards = drawsFor(hand, better);
  return cards.length > 0 ? { type: 'forLowerCut', cards } : undefined;
}

function stockReason(view: OwnView): Reason {
  const { hand, pile, options } = view;
  const card = pile[pile.length - 1];
  const own = prospects(view, hand);
  const cards = chinchonDraws(own);
  if (cards.length > 0) return { type: 'forChinchon', cards };
  const [cut] = safeCuts(view, allowedCuts(view, [...hand, card]));
  if (cut && own.ready?.score === cut.score)
    return betterCut(own, cut.score) ?? { type: 'notNeeded', card };
  const helps = cut || arrange([...hand, card], options).loose.length <= own.loose.length;
  if (helps && !cut && own.cuts.length > 0) return forCut(own);
  if (helps) return { type: 'stockIsBetter', card };
  const deck = deckFor(options);
  const melds = meldsIn(deck, deck.set([...hand, card])).some((meld) =>
    overlap(meld, deck.single[card]),
  );
  return { type: melds ? 'breaksMeld' : 'noMeld', card };
}

/**
 * Why to take the pile. It assumes the discard that the next hint will advise, so the two agree.
 */
function pileReason(view: OwnView): Reason {
  const { pile, options } = view;
  const taken = afterTakingPile(view);
  const next = hintMove(taken);
  if (!('card' in next)) return { type: 'playedOut' };
  const thrown = next.card;
  const kept = without(taken.hand, thrown);
  const cut = next.type === 'cut' && taken.cuts.find(({ card }) => card === thrown);
  const deck = deckFor(options);
  const top = pile[pile.length - 1];
  if (cut) return { type: 'takeToCut', cut };
  if (deck.isWild(top)) return { type: 'wild' };
  const own = prospects(view, kept);
  const meld = own.melds.find((cards) => cards.includes(top));
  const before = prospects(view, view.hand);
  if (meld && own.loose.length < before.loose.length)
    return { type: 'makes', meld: meldKind(meld, options), length: meld.length };
  const cards = chinchonDraws(own);
  if (cards.length > 0) return { type: 'forChinchon', cards };
  if (own.cuts.length > before.cuts.length) return forCut(own);
  const gained = own.melders.filter(
    (drawn) => !before.melders.includes(drawn) && !deck.isWild(drawn),
  );
  if (gained.length > 0 && own.loose.length > 2) return { type: 'moreWays', cards: gained, thrown };
  const isCheaper = deck.worth(top) < deck.worth(thrown);
  return isCheaper ? { type: 'cheaper', card: thrown } : { type: 'playedOut' };
}

const isLoose = ({ hand, options }: View, card: Card): boolean =>
  arrange(hand, options).loose.includes(card);

/** What is wrong with a card on its own, if anything. `rest` is the hand without it. */
function uselessReason(view: OwnView, card: Card, rest: Prospects): Reason | undefined {
  const deck = deckFor(view.options);
  if (rest.melds.some((meld) => isMeld(deck, deck.set([...meld, card])))) return undefined;
  const loose = looseCards(view).find((each) => each.card === card);
  if (!loose || loose.isAlive) return undefined;
  const { partners, needs: cards } = loose;
  return partners.length > 0 ? { type: 'dead', cards } : { type: 'lonely' };
}

/** What the next player's takes and throws say for throwing `card` and not `other`, if anything. */
function safetyReason(view: OwnView, card: Card, other: Card): Reason | undefined {
  const deck = deckFor(view.options);
  const next = roundTheTable(view)[1];
  const thrown = view.turns.filter(({ seat }) => seat === next).map(({ threw }) => threw);
  const near = (cards: Cards, own: Card): Card | undefined =>
    cards.findLast((each) => arePartners(deck, each, own));
  const [taken, otherTaken] = [card, other].map((own) => near(view.seats[next].known, own));
  if (taken !== undefined) return undefined;
  if (otherTaken !== undefined) return { type: 'safer', card: other };
  const sign = near(thrown, card);
  return sign !== undefined && near(thrown, other) === undefined
    ? { type: 'unwanted', card: sign }
    : undefined;
}

/** A costly card is worth throwing if that loses at most this many draws that would meld. */
const FEW_WAYS = 2;

/** Why throwing `card` beats throwing `other`, if there is a reason that a player could check. */
function edgeOver(
  view: OwnView,
  card: Card,
  own: Prospects,
  other: Card,
  alternative: Prospects,
): Reason | undefined {
  if (own.cuts.length > alternative.cuts.length) return forCut(own);
  const useless = uselessReason(view, card, own);
  const isOtherUseless = uselessReason(view, other, alternative) !== undefined;
  if (useless && !isOtherUseless) return useless;
  const lost = alternative.melders.filter((drawn) => !own.melders.includes(drawn));
  const points = alternative.points - own.points;
  if (points > 0 && !useless && isOtherUseless && isLoose(view, card) && lost.length <= FEW_WAYS)
    return { type: 'fewWays', cards: lost, other, points };
  if (points > 0) return { type: 'fewerPoints', points: own.points, against: alternative.points };
  if (own.melders.length > alternative.melders.length)
    return {
      type: 'forMeld',
      cards: own.melders.filter((drawn) => !alternative.melders.includes(drawn)),
    };
  return isLoose(view, card) ? safetyReason(view, card, other) : undefined;
}

/** A reason to throw `card` that needs no comparison with another discard. */
function ownReason(view: OwnView, card: Card, own: Prospects): Reason | undefined {
  const deck = deckFor(view.options);
  const points = deck.worth(card);
  const useless = uselessReason(view, card, own);
  if (useless) return useless;
  if (isLoose(view, card) && own.loose.every((each) => deck.worth(each) <= points))
    return view.options.deck === 40 && isCourt(card)
      ? { type: 'costlyCourt' }
      : { type: 'costliest', points };
  if (own.cuts.length > 0) return forCut(own);
  return own.melders.length > 0 ? { type: 'forMeld', cards: own.melders } : undefined;
}

function discardReason(view: OwnView, card: Card, played: Move | undefined): Reason | undefined {
  const { hand, options, cuts } = view;
  const after = (thrown: Card): Prospects => prospects(view, without(hand, thrown));
  const own = after(card);
  const made =
    played?.type === 'discard' ? { card: played.card, left: after(played.card) } : undefined;
  const cards = chinchonDraws(own);
  if (cards.length > (made ? chinchonDraws(made.left).length : 0))
    return { type: 'forChinchon', cards };
  if (own.ready && cuts.length === 0 && own.ready.kind !== made?.left.ready?.kind)
    return { type: 'cutNextTurn', cut: own.ready };
  if (made) return edgeOver(view, card, own, made.card, made.left);
  if (cuts.length > 0) {
    if (safeCuts(view, cuts).length === 0) return { type: 'overLimit' };
    const hope = betterCut(own, cuts[0].score);
    return hope && { type: 'waits', hope };
  }
  const obvious = spareCard(hand, options);
  const edge = obvious === card ? undefined : edgeOver(view, card, own, obvious, after(obvious));
  return edge ?? ownReason(view, card, own);
}

/**
 * Why `move` is better than the move `played` or, if none is given, than the move that a beginner
 * would think of.
 */
export function explain(view: OwnView, move: Move, played?: Move): Reason {
  if (move.type === 'take') return move.from === 'stock' ? stockReason(view) : pileReason(view);
  if (!('card' in move)) return { type: 'comeBack' };
  const cut = move.type === 'cut' && view.cuts.find(({ card }) => card === move.card);
  return cut
    ? { type: 'cut', cut }
    : (discardReason(view, move.card, played) ?? { type: 'playedOut' });
}
