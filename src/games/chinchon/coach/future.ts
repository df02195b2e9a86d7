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

/** The most rounds of the table that are imagined. This seat begins each, and the first is under way. */
export const ROUNDS = 14;

/** A rival is imagined between the greedy player, with none, and this seat. */
const RIVAL_PATIENCE = 3;

export interface RivalCut {
  readonly round: number;
  /** Among the rivals. */
  readonly cutter: number;
  readonly kind: CutKind;
  /** Each rival's loose points. */
  readonly shown: readonly number[];
}

/** How the hand goes for the rivals if this seat never cuts. */
export interface RivalsFuture {
  /** Each one's loose points as each round begins. */
  readonly points: readonly number[][];
  readonly cut: RivalCut | undefined;
}

/** The rest of the hand as it may fall for this seat. `begin` imagines it afresh. */
export class Future {
  /** By round: the card that this seat finds on the stock, and the one on the pile. */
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

  /** Plays the rivals on until this seat's turn of a round, whether or not one of them could cut. */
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
    // What this seat will throw isn't known here, so the card that it draws stands in.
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

  /** Nobody throws a wild. */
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
