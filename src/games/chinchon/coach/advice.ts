import { arrange } from '../rules/arrange.ts';
import { type Card, type Cards, rank, suit, without } from '../rules/cards.ts';
import { waysToCut } from '../rules/cut.ts';
import { type Deck, deckFor } from '../rules/deck.ts';
import { formatMove, LEAVE, type Move, PILE, STOCK } from '../rules/match.ts';
import type { OwnView, View } from '../rules/view.ts';
import chooseMove from './computer.ts';
import { race } from './hard.ts';
import { costAgainst } from './judge.ts';
import { plans, plansFor, shortList, type TurnPlan } from './plans.ts';
import { mayBeInStock, ownView, safeCuts } from './seat.ts';

/** What may come of the seven cards that a move keeps. */
export interface Prospects {
  /** The cards, seen or not, with which more of the hand would be in melds. */
  readonly helpers: Cards;
  /** Those of them that may still be in the stock. */
  readonly unseen: Cards;
  /**
   * The chance that one card from the stock allows a cut within the limit, if all unseen cards are
   * as likely.
   */
  readonly cutChance: number;
}

function prospects(view: OwnView, kept: Cards): Prospects {
  const { options } = view;
  const looseNow = arrange(kept, options).loose.length;
  const helpers = deckFor(options).cards.filter(
    (card) => !kept.includes(card) && arrange([...kept, card], options).loose.length <= looseNow,
  );
  // If the stock has run out, the next one will be made from the pile.
  const draws = view.stockSize > 0 ? mayBeInStock(view) : view.pile;
  const cutting = draws.filter(
    (card) => safeCuts(view, waysToCut([...kept, card], options)).length > 0,
  );
  return {
    helpers,
    unseen: helpers.filter((card) => draws.includes(card)),
    cutChance: cutting.length / draws.length,
  };
}

/** Why the coach suggests a move. */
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

export interface Advice {
  readonly move: Move;
  readonly reason: Reason;
  /** The loose points of the cards kept, or what a cut scores. */
  readonly points: number;
  /** Missing for a cut, and for an answer about re-entry. */
  readonly prospects: Prospects | undefined;
  /**
   * In a hint, the next best move and the chance of winning that it gives up: 0 if it is as good.
   */
  readonly second?: { readonly move: Move; readonly cost: number };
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

/** The best move apart from this one. It is taken from the short list, if that has any other. */
function runnerUp(view: OwnView, move: Move): Move {
  if (move.type === 'reEntry') return LEAVE;
  if (move.type === 'take') return move.from === 'pile' ? STOCK : PILE;
  const isOther = (plan: TurnPlan): boolean => formatMove(plan.move) !== formatMove(move);
  const others = shortList(view).filter(isOther);
  return race(view, others.length > 0 ? others : plans(view).filter(isOther)).move;
}

export function adviceFor(seen: View, move: Move): Advice {
  const view = ownView(seen);
  const plan = move.type === 'reEntry' ? undefined : race(view, plansFor(view, move));
  return {
    move,
    reason: reasonFor(view, move),
    points: plan?.cut?.score ?? arrange(plan?.kept ?? view.hand, view.options).points,
    prospects: plan && !plan.cut ? prospects(view, plan.kept) : undefined,
  };
}

/** The hint: the move that `hard` would make, why, and the next best move. */
export function advise(seen: View): Advice {
  const view = ownView(seen);
  const move = chooseMove('hard', view);
  const second = runnerUp(view, move);
  return {
    ...adviceFor(view, move),
    second: { move: second, cost: costAgainst(view, move, second) },
  };
}
