import { sum } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import { NO_CARDS } from '../rules/card-set.ts';
import type { Card } from '../rules/cards.ts';
import { deckFor } from '../rules/deck.ts';
import type { OwnView } from '../rules/view.ts';
import { roundTheTable } from './chances.ts';
import { type Deal, likelyDeals } from './deals.ts';
import { Forecast } from './forecast.ts';
import { Future, type RivalCut } from './future.ts';
import type { TurnPlan } from './plans.ts';
import { NO_CARD, QuickPlayer } from './quick-player.ts';

/** The cost in points of each card that a discard lets the next player meld. */
const FEEDING = 1.7;

/** What a discard would do for the next player. */
interface Danger {
  /** The cuts that it would allow at once, one for each deal in which it does. */
  readonly cuts: readonly Pick<RivalCut, 'kind' | 'shown'>[];
  /**
   * The discard's mean cost in points: `otherwise` leaves out the deals in which it allows a cut,
   * and `overall` counts them too.
   */
  readonly otherwise: number;
  readonly overall: number;
}

/**
 * Returns a function that gives a discard's danger. Each card is worked out once, against all the
 * deals.
 */
function dangers(view: OwnView, deals: readonly Deal[]): (card: Card) => Danger {
  const neighbour = new QuickPlayer(view, roundTheTable(view)[1]);
  const weighed = new Map<Card, Danger>([[NO_CARD, { cuts: [], otherwise: 0, overall: 0 }]]);

  function weigh(card: Card): Danger {
    const cuts = [];
    let otherwise = 0;
    let overall = 0;
    for (const { hands } of deals) {
      neighbour.begin(hands[0], NO_CARDS, 0);
      const cost = (FEEDING * neighbour.gain(card)) / deals.length;
      if (cost <= 0) continue;
      neighbour.turn(card);
      const kind = neighbour.cut(0);
      if (kind)
        cuts.push({ kind, shown: hands.with(0, neighbour.hand).map((hand) => hand.points()) });
      else otherwise += cost;
      overall += cost;
    }
    const danger = { cuts, otherwise, overall };
    weighed.set(card, danger);
    return danger;
  }

  return (card) => weighed.get(card) ?? weigh(card);
}

/** The computer's `patience` in a play-out. */
const PATIENCE = 5;
/**
 * A bonus in points for drawing from the stock. The real discard will then be searched for, and so
 * be a little better than the play-out's.
 */
const FREE_CHOICE = 0.3;

/**
 * Plays plans out to the end of the hand. Every plan gets the same cards, until `next` deals new
 * ones.
 */
export class PlayOuts {
  readonly forecast: Forecast;
  private readonly deals: readonly Deal[];
  private readonly future: Future;
  private readonly me: QuickPlayer;
  private readonly danger: (card: Card) => Danger;
  /**
   * For each card in hand, how much more dangerous it is to discard than the average. Keeping it
   * only puts that cost off.
   */
  private readonly laterDanger = new Float64Array(50);
  private played = 0;

  constructor(view: OwnView, random: Random) {
    this.future = new Future(view, random);
    this.deals = likelyDeals(view, random);
    this.forecast = new Forecast(
      view,
      this.deals.map((deal) => this.future.playRivals(deal)),
    );
    this.me = new QuickPlayer(view, view.seat);
    this.danger = dangers(view, this.deals);
    const held = view.hand.filter((card) => !deckFor(view.options).isWild(card));
    const usual = sum(held.map((card) => this.danger(card).overall)) / held.length;
    for (const card of held)
      this.laterDanger[card] = (this.danger(card).overall - usual) * this.forecast.point;
  }

  next(): void {
    this.future.begin(this.deals[this.played++ % this.deals.length]);
  }

  /** The chance of winning the match. */
  chance({ hand, thrown, cut }: TurnPlan): number {
    const { me, future, forecast } = this;
    if (cut) return forecast.cutting(0, cut.kind, cut.points);
    me.begin(hand, future.unseen, PATIENCE);
    if (thrown !== undefined) return this.afterThrowing(thrown);
    const discard = me.turn(future.draws[0]);
    const kind = me.cut(0);
    if (kind) return forecast.cutting(0, kind, me.hand.points());
    return this.afterThrowing(discard) + FREE_CHOICE * forecast.point;
  }

  private afterThrowing(card: Card): number {
    const { forecast, deals } = this;
    const { cuts, otherwise } = this.danger(card);
    const points = this.me.hand.points();
    let total = (deals.length - cuts.length) * this.playOn();
    for (const { kind, shown } of cuts) total += forecast.chance(kind, 0, points, shown);
    return total / deals.length - otherwise * forecast.point;
  }

  private playOn(): number {
    const { me, forecast, future } = this;
    const { offers, draws } = future;
    let chance = 0;
    let points = me.hand.points();
    for (let round = 1; ; round++) {
      chance += forecast.caught(round - 1, points);
      future.reach(round);
      const discard = me.turn(me.wants(offers[round]) ? offers[round] : draws[round]);
      points = me.hand.points();
      const kind = me.cut(round);
      // If nobody has cut by the last imagined round, the hand is scored as if the computer had.
      if (kind || round === forecast.rounds - 1)
        return chance + forecast.cutting(round, kind ?? 'oneLoose', points);
      if (discard !== NO_CARD) chance -= forecast.reached(round) * this.laterDanger[discard];
    }
  }
}
