// Ways of playing that differ from the game's own computers, to measure `hard` against.

import { best, sum } from '../src/core/lists.ts';
import { normalMove } from '../src/games/chinchon/coach/computer.ts';
import { outs, QuickHand } from '../src/games/chinchon/coach/quick-hand.ts';
import { mayBeInStock, safeCuts } from '../src/games/chinchon/coach/seat.ts';
import { type CardSet, common, size } from '../src/games/chinchon/rules/card-set.ts';
import { type Card, type Cards, rank, suit, without } from '../src/games/chinchon/rules/cards.ts';
import type { Cut } from '../src/games/chinchon/rules/cut.ts';
import { type Deck, deckFor } from '../src/games/chinchon/rules/deck.ts';
import { type Move, PILE, STOCK } from '../src/games/chinchon/rules/match.ts';
import { allowedCuts, type OwnView } from '../src/games/chinchon/rules/view.ts';

export type Player = (view: OwnView) => Move;

interface Table {
  readonly view: OwnView;
  readonly deck: Deck;
  readonly unseen: Cards;
  /** How many turns this player has had in the hand. */
  readonly round: number;
}

interface Style {
  /** How bad it would be to keep these seven cards and throw that one. */
  cost(kept: QuickHand, table: Table, thrown: Card): number;
  /** Whether it takes a card that melds nothing, and would leave it with `kept`. */
  takes?(kept: QuickHand, now: QuickHand, table: Table): boolean;
  cuts?(cut: Cut, table: Table): boolean;
}

function player({ cost, takes = () => false, cuts = () => true }: Style): Player {
  return (view) => {
    const deck = deckFor(view.options);
    const round = view.turns.filter(({ seat }) => seat === view.seat).length;
    const table = { view, deck, unseen: mayBeInStock(view), round };
    const holding = (cards: Cards): QuickHand => new QuickHand(deck).hold(deck.set(cards));
    const top = view.pile[view.pile.length - 1];
    const eight = view.hand.length === 8 ? view.hand : [...view.hand, top];
    const [cut] = safeCuts(view, view.hand.length === 8 ? view.cuts : allowedCuts(view, eight));
    const willCut = cut !== undefined && cuts(cut, table);
    const tame = eight.filter((card) => !deck.isWild(card));
    const card = willCut
      ? cut.card
      : best(tame, (card) => -cost(holding(without(eight, card)), table, card));
    if (view.hand.length === 8) return { type: willCut ? 'cut' : 'discard', card };
    if (card === top) return STOCK;
    const [kept, now] = [holding(without(eight, card)), holding(view.hand)];
    return willCut || size(kept.loose) < size(now.loose) || takes(kept, now, table) ? PILE : STOCK;
  };
}

function liveOuts(cards: CardSet, { deck, unseen }: Table): number {
  return size(common(outs(cards), deck.set(unseen)));
}

/** The mean of `measure` over the hands that one more card and the highest discard would leave. */
function afterOneDraw(
  kept: QuickHand,
  { deck, unseen }: Table,
  measure: (hand: QuickHand) => number,
): number {
  const next = new QuickHand(deck);
  const measures = unseen.map((card) => {
    next.copy(kept).take(card);
    if (size(next.loose) > 0) next.discard(deck.highest(next.loose));
    return measure(next);
  });
  return sum(measures) / Math.max(1, measures.length);
}

const points = (hand: QuickHand): number => hand.points();

/** Keeps the fewest points that it can expect after one more card. */
const lookAhead = player({
  cost: (kept, table) => afterOneDraw(kept, table, points),
  takes: (kept, now, table) => kept.points() < afterOneDraw(now, table, points),
});

/** Holds on to pairs, however high, and early in a hand cuts only with a low card. */
const patient = player({
  cost: (kept, table) => kept.points() + 10 * size(kept.loose) - 4 * liveOuts(kept.loose, table),
  cuts: ({ score }, { round }) => score <= 4 || round >= 7,
});

/** With two melds down, waits for the seventh card unless the hand is getting old. */
const minusTen = player({
  cost: (kept, table) => kept.points() + 6 * size(kept.loose) - 2 * liveOuts(kept.loose, table),
  cuts: ({ score }, { round }) => score < 1 || round >= 10,
});

/** Counts its outs, holds back what lies near a rival's takes, and throws what lies near its discards. */
const watcher = player({
  cost(kept, table, thrown) {
    const { seats, seat, turns } = table.view;
    const near = (cards: Cards): number =>
      cards.filter(
        (card) =>
          rank(card) === rank(thrown) ||
          (suit(card) === suit(thrown) && Math.abs(card - thrown) <= 2),
      ).length;
    const taken = seats.flatMap(({ known }, each) => (each === seat ? [] : known));
    const shed = turns.filter((turn) => turn.seat !== seat).map(({ threw }) => threw);
    const danger = 2 * near(taken) - Math.min(2, near(shed));
    return kept.points() + 8 * size(kept.loose) - 2.5 * liveOuts(kept.loose, table) + danger;
  },
});

/** Plays to cut first: counts the loose cards after one more draw, and takes the pile to make pairs. */
const racer = player({
  cost: (kept, table) => afterOneDraw(kept, table, (hand) => size(hand.loose)) + kept.points() / 50,
  takes: (kept, now, table) => liveOuts(kept.loose, table) >= liveOuts(now.loose, table) + 3,
});

/** `hard` is tuned against these. */
export const SPARRING = { normal: normalMove, lookAhead, patient, minusTen, watcher };
/** Nothing in `hard` has been tuned against this one. Keep it so. */
export const HELD_OUT = { racer };
