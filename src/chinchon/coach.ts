import { arrange } from './arrange.ts';
import { type Card, type Cards, rank, suit, without } from './cards.ts';
import { greedyDiscard } from './computer/normal.ts';
import { ownView, safeCuts } from './computer/seat.ts';
import { mayBeInStock } from './computer/unseen.ts';
import { chooseMove } from './computer.ts';
import { waysToCut } from './cut.ts';
import { type Deck, deckFor } from './deck.ts';
import type { Move } from './moves.ts';
import type { OwnView, View } from './view.ts';

/** What there is to say for a move that the coach suggests. */
export type Reason =
  | 'takeWild'
  | 'takeMelds'
  | 'takeImproves'
  | 'takeStock'
  | 'cutChinchon'
  | 'cutClean'
  | 'cutNow'
  | 'holdCut'
  | 'throwSpare'
  | 'throwLonely'
  | 'throwWeakest'
  | 'comeBack';

/** What may come of the seven cards that a move keeps. */
export interface Prospects {
  /** The cards, seen or not, that would bring a loose card into a meld or lengthen one. */
  readonly helpers: Cards;
  /** Those of them that may still be in the stock. */
  readonly unseen: Cards;
  /** The chance that one card from the stock allows a cut. */
  readonly cutChance: number;
}

export interface Advice {
  readonly move: Move;
  readonly reason: Reason;
  /** The loose points of the cards kept, or what a cut scores. */
  readonly points: number;
  /** There are none after a cut, nor between hands. */
  readonly prospects: Prospects | undefined;
  /** The next best move, if there is another, and the chance of winning that it gives up. */
  readonly second: { readonly move: Move; readonly cost: number } | undefined;
}

/** Whether one more card could join the two in a meld. */
function arePartners(deck: Deck, a: Card, b: Card): boolean {
  return (
    rank(a) === rank(b) || (suit(a) === suit(b) && Math.abs(deck.place(a) - deck.place(b)) <= 2)
  );
}

export function reasonFor(view: OwnView, move: Move): Reason {
  const { hand, pile, options, cuts } = view;
  const deck = deckFor(options);
  const isMelded = (cards: Cards, card: Card): boolean =>
    !arrange(cards, options).loose.includes(card);
  if (move.type === 'reEntry' || move.type === 'deal') return 'comeBack';
  if (move.type === 'take') {
    const top = pile[pile.length - 1];
    if (move.from === 'stock') return 'takeStock';
    if (deck.isWild(top)) return 'takeWild';
    return isMelded([...hand, top], top) ? 'takeMelds' : 'takeImproves';
  }
  if (move.type === 'cut') {
    const kind = cuts.find(({ card }) => card === move.card)?.kind;
    if (kind === 'chinchon') return 'cutChinchon';
    return kind === 'oneLoose' ? 'cutNow' : 'cutClean';
  }
  if (cuts.length > 0) return 'holdCut';
  if (isMelded(hand, move.card)) return 'throwSpare';
  const { loose } = arrange(without(hand, move.card), options);
  return loose.some((card) => arePartners(deck, card, move.card)) ? 'throwWeakest' : 'throwLonely';
}

export function prospects(view: OwnView, kept: Cards): Prospects {
  const { options } = view;
  const looseNow = arrange(kept, options).loose.length;
  const helpers = deckFor(options).cards.filter(
    (card) => !kept.includes(card) && arrange([...kept, card], options).loose.length <= looseNow,
  );
  const draws = mayBeInStock(view);
  const cutting = draws.filter(
    (card) => safeCuts(view, waysToCut([...kept, card], options)).length > 0,
  );
  return {
    helpers,
    unseen: helpers.filter((card) => draws.includes(card)),
    cutChance: cutting.length / Math.max(1, draws.length),
  };
}

function keptAfter({ hand, pile, options }: OwnView, move: Move): Cards {
  if ('card' in move) return without(hand, move.card);
  if (move.type !== 'take' || move.from === 'stock') return hand;
  const eight = [...hand, pile[pile.length - 1]];
  return without(eight, greedyDiscard(eight, options));
}

/** The move of `hard`, with its reasons. */
export function advise(seen: View): Advice {
  const view = ownView(seen);
  const move = chooseMove('hard', view);
  const kept = keptAfter(view, move);
  const cut = view.cuts.find(({ card }) => move.type === 'cut' && card === move.card);
  return {
    move,
    reason: reasonFor(view, move),
    points: cut?.score ?? arrange(kept, view.options).points,
    prospects: cut || move.type === 'reEntry' ? undefined : prospects(view, kept),
    second: undefined,
  };
}
