// Guesses at the hidden cards, by sampling deals that fit how the rivals have played.

import { range } from '../../../core/lists.ts';
import { type Random, shuffle } from '../../../core/random.ts';
import { minus, union } from '../rules/card-set.ts';
import type { Card, Cards } from '../rules/cards.ts';
import { type Deck, deckFor } from '../rules/deck.ts';
import type { OwnView } from '../rules/view.ts';
import { roundTheTable } from './chances.ts';
import { Clues } from './clues.ts';
import { QuickHand } from './quick-hand.ts';
import { mayBeInStock, unseenCards } from './seat.ts';

/** How many deals to sample against one rival, two and three. */
const DEALS = [192, 64, 48];
const SWAPS_TO_SETTLE = 100;
const SWAPS_A_DEAL = 24;
const ODDS = 0x10000;

/** One way that the hidden cards might lie. */
export interface Deal {
  /** The rivals' hands, from the next to play round the table. */
  readonly hands: readonly QuickHand[];
  /** In no particular order, since `Future` draws from it at random. */
  readonly stock: Cards;
}

interface Rival {
  readonly clues: Clues;
  readonly hand: QuickHand;
  surprise: number;
}

/**
 * Wanders among possible deals by swapping two hidden cards at a time. A swap that makes the deal
 * less likely is kept only now and then, so that deals come up as often as they are likely
 * (Metropolis sampling).
 */
class Dealer {
  private readonly deck: Deck;
  private readonly rivals: readonly Rival[];
  /** The rivals' unknown cards, and then the stock. */
  private readonly hidden: Card[];
  /** Who holds each of the hidden cards that isn't in the stock. */
  private readonly holders: Rival[] = [];
  /**
   * Unseen cards that weren't in the pile when it was reshuffled. They must be in somebody's hand.
   */
  private readonly held: Cards;
  private readonly scratch: readonly QuickHand[];

  constructor(
    view: OwnView,
    private readonly random: Random,
  ) {
    const deck = deckFor(view.options);
    const free = mayBeInStock(view);
    this.deck = deck;
    this.held = unseenCards(view).filter((card) => !free.includes(card));
    this.hidden = [...shuffle(this.held, random), ...shuffle(free, random)];
    this.scratch = [new QuickHand(deck), new QuickHand(deck)];
    this.rivals = roundTheTable(view)
      .slice(1)
      .map((seat) => {
        const { known } = view.seats[seat];
        const guessed = this.hidden.slice(this.holders.length).slice(0, 7 - known.length);
        const hand = new QuickHand(deck).hold(deck.set([...known, ...guessed]));
        const clues = new Clues(view, seat);
        const rival = { clues, hand, surprise: clues.read(hand) };
        this.holders.push(...guessed.map(() => rival));
        return rival;
      });
  }

  swapCards(swaps: number): void {
    const { holders, hidden, random } = this;
    for (let swap = 0; holders.length > 0 && swap < swaps * this.rivals.length; swap++) {
      this.trySwap(random(0, holders.length - 1), random(0, hidden.length - 1));
    }
  }

  deal(): Deal {
    return {
      hands: this.rivals.map(({ hand }) => new QuickHand(this.deck).copy(hand)),
      stock: this.hidden.slice(this.holders.length),
    };
  }

  private trySwap(here: number, there: number): void {
    const { holders, hidden, scratch } = this;
    const holder = holders[here];
    const other = there < holders.length ? holders[there] : undefined;
    const given = hidden[here];
    const got = hidden[there];
    if (other === holder || (!other && this.held.includes(given))) return;

    const surprise = this.read(holder, scratch[0], given, got);
    const otherSurprise = other ? this.read(other, scratch[1], got, given) : 0;
    const worse = surprise - holder.surprise + otherSurprise - (other?.surprise ?? 0);
    if (worse > 0 && this.random(0, ODDS - 1) >= ODDS * Math.exp(-worse)) return;

    hidden[here] = got;
    hidden[there] = given;
    holder.hand.copy(scratch[0]);
    holder.surprise = surprise;
    if (!other) return;
    other.hand.copy(scratch[1]);
    other.surprise = otherSurprise;
  }

  private read({ hand, clues }: Rival, scratch: QuickHand, given: Card, got: Card): number {
    const { single } = this.deck;
    return clues.read(scratch.hold(union(minus(hand, single[given]), single[got])));
  }
}

/** A sample of deals, in which those that fit the rivals' play better come up more often. */
export function likelyDeals(view: OwnView, random: Random): Deal[] {
  const dealer = new Dealer(view, random);
  dealer.swapCards(SWAPS_TO_SETTLE);
  const deals = range(DEALS[roundTheTable(view).length - 2]).map(() => {
    dealer.swapCards(SWAPS_A_DEAL);
    return dealer.deal();
  });
  // Each deal is much like the one before it, so they are shuffled.
  return shuffle(deals, random);
}
