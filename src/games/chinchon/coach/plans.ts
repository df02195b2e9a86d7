import { minus, overlap, size, union } from '../rules/card-set.ts';
import { type Card, type Cards, without } from '../rules/cards.ts';
import { areAlike, type Cut } from '../rules/cut.ts';
import { deckFor } from '../rules/deck.ts';
import { type Move, PILE, STOCK } from '../rules/match.ts';
import { allowedCuts, type OwnView } from '../rules/view.ts';
import { partners, QuickHand } from './quick-hand.ts';
import { safeCuts } from './seat.ts';

/**
 * A card worth this much or less may be worth taking from the pile even if it melds with nothing.
 */
const LOW_CARD = 4;

/** One way to play the rest of the turn, of which `move` is the next step. */
export interface TurnPlan {
  readonly move: Move;
  /** The seven cards kept after the turn or, for a draw from the stock, those held before it. */
  readonly hand: QuickHand;
  readonly thrown: Card | undefined;
  readonly cut: Cut | undefined;
}

function plan({ options }: OwnView, move: Move, cards: Cards, thrown?: Card, cut?: Cut): TurnPlan {
  const deck = deckFor(options);
  const kept = thrown === undefined ? cards : without(cards, thrown);
  return { move, hand: new QuickHand(deck).hold(deck.set(kept)), thrown, cut };
}

/**
 * The ways to end a turn: the best cut, and each discard. Throwing a wild, or throwing back the
 * card from the pile, is never tried.
 */
function endings(view: OwnView, eight: Cards, cuts: readonly Cut[], fromPile?: Card): TurnPlan[] {
  const deck = deckFor(view.options);
  const [first, second] = safeCuts(view, cuts);
  const cut = second && first.card === fromPile && areAlike(first, second) ? second : first;
  const discards = eight
    .filter((card) => card !== fromPile && !deck.isWild(card))
    .map((card) => plan(view, { type: 'discard', card }, eight, card));
  return cut
    ? [plan(view, { type: 'cut', card: cut.card }, eight, cut.card, cut), ...discards]
    : discards;
}

/** Every plan that `hard` might follow. A cut comes first, to win a tie. */
export function plans(view: OwnView): TurnPlan[] {
  const { hand, pile, phase, cuts } = view;
  if (phase.name === 'discard')
    return endings(view, hand, cuts, phase.from === 'pile' ? phase.taken : undefined);
  const top = pile[pile.length - 1];
  const eight = [...hand, top];
  const taking = endings(view, eight, allowedCuts(view, eight), top).map(
    ({ hand, thrown, cut }): TurnPlan => ({ move: PILE, hand, thrown, cut }),
  );
  return taking.toSpliced(taking[0].cut ? 1 : 0, 0, plan(view, STOCK, hand));
}

/** The plans that begin with `move`, even a move too poor for `plans` to list. */
export function plansFor(view: OwnView, move: Move): TurnPlan[] {
  if (!('card' in move)) {
    return plans(view).filter(
      (each) => each.move.type === 'take' && move.type === 'take' && each.move.from === move.from,
    );
  }
  const cut = view.cuts.find(({ card }) => move.type === 'cut' && card === move.card);
  return [plan(view, move, view.hand, move.card, cut)];
}

/** The plans worth testing. It leaves out those that break up a meld, or take a useless card. */
export function shortList(view: OwnView): TurnPlan[] {
  const deck = deckFor(view.options);
  const all = plans(view);
  const fewest = Math.min(...all.map(({ hand }) => size(hand.loose)));
  const top = view.pile[view.pile.length - 1];
  return all.filter(({ move, hand, cut }) => {
    if (move === PILE && all[0].cut?.card === top) return false;
    if (cut || move === STOCK) return true;
    if (size(hand.loose) >= fewest + 3) return false;
    if (move !== PILE || deck.worth(top) <= LOW_CARD) return true;
    return overlap(deck.single[top], union(partners(hand.loose), minus(hand, hand.loose)));
  });
}
