import type { Random } from '../../../core/random.ts';
import type { CardSet } from '../rules/card-set.ts';
import type { Card, Cards } from '../rules/cards.ts';
import type { CutKind } from '../rules/cut.ts';
import { type Deck, deckFor } from '../rules/deck.ts';
import type { OwnView } from '../rules/view.ts';
import { roundTheTable } from './chances.ts';
import type { Deal } from './deals.ts';
import { NO_CARD, QuickPlayer } from './quick-player.ts';
import { unseenCards } from './seat.ts';

/**
 * The most rounds of the table that are imagined. Each starts with the computer's turn, and round 0
 * is the one under way.
 */
export const ROUNDS = 14;

/** The `patience` of an imagined rival. A greedy player has 0, and the computer itself has 5. */
const RIVAL_PATIENCE = 3;

export interface RivalCut {
  readonly round: number;
  /** Which of the rivals cuts, counted from the next to play. */
  readonly cutter: number;
  readonly kind: CutKind;
  /** Each rival's loose points. */
  readonly shown: readonly number[];
}

/** How the hand goes for the rivals if this seat never cuts. */
export interface RivalsFuture {
  /** For each round, each rival's loose points as it begins. */
  readonly points: readonly number[][];
  readonly cut: RivalCut | undefined;
}

/**
 * One imagined way for the rest of the hand to go, giving the cards that the computer would be
 * offered. `begin` starts a new one.
 */
export class Future {
  /** For each round, the top card of the stock and of the pile on the computer's turn. */
  readonly draws = new Int8Array(ROUNDS + 1);
  readonly offers = new Int8Array(ROUNDS + 1);
  readonly unseen: CardSet;
  private readonly rivals: readonly QuickPlayer[];
  private readonly deck: Deck;
  private readonly buried: Cards;
  private readonly stock = new Int8Array(64);
  private readonly pile = new Int8Array(64);
  private round = 0;
  private piled = 0;
  private stocked = 0;

  constructor(
    private readonly view: OwnView,
    private readonly random: Random,
  ) {
    this.deck = deckFor(view.options);
    this.rivals = roundTheTable(view)
      .slice(1)
      .map((seat) => new QuickPlayer(view, seat));
    this.unseen = this.deck.set(unseenCards(view));
    this.buried = view.hand.length === 7 ? view.pile.slice(0, -1) : view.pile;
  }

  begin({ hands, stock }: Deal): void {
    this.round = 0;
    this.piled = 0;
    this.stocked = 0;
    for (const card of stock) this.stock[this.stocked++] = card;
    for (const card of this.buried) this.bury(card);
    for (let turn = 0; turn < this.rivals.length; turn++) {
      this.rivals[turn].begin(hands[turn], this.unseen, RIVAL_PATIENCE);
    }
    if (this.view.hand.length === 7) this.draws[0] = this.draw();
  }

  /** Plays the rivals' turns up to the computer's turn in `round`, even if one could cut. */
  reach(round: number): void {
    while (this.round < round) this.playRound();
  }

  /** Plays the rivals from a deal until one of them cuts. */
  playRivals(deal: Deal): RivalsFuture {
    this.begin(deal);
    const points: number[][] = [];
    for (let round = 0; round < ROUNDS; round++) {
      points.push(this.rivals.map(({ hand }) => hand.points()));
      this.playRound();
      const cutter = this.rivals.findIndex((rival) => rival.cut(round));
      const kind = cutter >= 0 && this.rivals[cutter].cut(round);
      if (!kind) continue;
      const shown = this.rivals.map(({ hand }, turn) =>
        turn > cutter ? points[round][turn] : hand.points(),
      );
      return { points, cut: { round, cutter, kind, shown } };
    }
    return { points, cut: undefined };
  }

  private playRound(): void {
    // The computer's discard depends on the plan being tested, so the card that it draws is used
    // instead.
    let top = this.round > 0 ? this.offer(this.draws[this.round]) : NO_CARD;
    for (const rival of this.rivals) {
      const drawn = this.draw();
      const isWanted = rival.wants(top);
      this.bury(isWanted ? drawn : top);
      top = this.offer(rival.turn(isWanted ? top : drawn));
    }
    this.round++;
    this.offers[this.round] = top;
    this.draws[this.round] = this.draw();
    this.bury(top);
  }

  /** Nobody discards a wild, so one never shows on the pile. */
  private offer(card: Card): Card {
    return this.deck.isWild(card) ? NO_CARD : card;
  }

  private bury(card: Card): void {
    if (card !== NO_CARD) this.pile[this.piled++] = card;
  }

  private draw(): Card {
    const { stock } = this;
    if (this.stocked === 0) {
      for (; this.piled > 0; this.piled--) stock[this.stocked++] = this.pile[this.piled - 1];
    }
    const at = this.random(0, --this.stocked);
    const card = stock[at];
    stock[at] = stock[this.stocked];
    return card;
  }
}
