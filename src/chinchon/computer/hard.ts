import { best, sum } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import { pointsIn, setOf } from '../card-set.ts';
import { type Card, type Cards, without } from '../cards.ts';
import { arrange, cuttingCards, isChinchon, looseIn } from '../melds.ts';
import type { Move } from '../moves.ts';
import { cutterScore, rivalScore } from '../scoring.ts';
import type { View } from '../view.ts';
import { chanceAfter } from './chances.ts';
import { type Deal, likelyDeals, unseenCards } from './deals.ts';
import { playOut } from './play-out.ts';

/** A decision stops after the round that brings it to this many play-outs. */
const EFFORT = 3000;
const FIRST_ROUND = 64;
/** A plan is dropped once it trails by this many standard errors. */
const DOUBT = 2;

/** One way to play the whole turn, of which `move` is the next step. */
interface Plan {
  readonly move: Move;
  readonly chanceOn: (deal: Deal) => number;
}

interface Trial extends Plan {
  readonly chances: number[];
}

const STOCK: Move = { type: 'take', from: 'stock' };
const PILE: Move = { type: 'take', from: 'pile' };

function cutPlan(view: View, eight: Cards, card: Card): Plan {
  const shown = arrange(without(eight, card));
  return {
    move: { type: 'cut', card },
    chanceOn({ otherHand }) {
      if (isChinchon(shown)) return 1;
      const score = cutterScore(shown.points);
      const theirs = rivalScore(pointsIn(looseIn(otherHand)), score, view.oldScoring);
      return chanceAfter(view, score, theirs, true);
    },
  };
}

/** Cuts come first, to win a tie. The card on the pile is never taken just to be thrown back. */
function plansFor(view: View): Plan[] {
  const { hand, pile, options } = view;
  const unseen = setOf(unseenCards(view));
  const eight = hand.length === 8 ? hand : [...hand, pile[pile.length - 1]];
  const cuts = cuttingCards(eight, options.cutMax)
    .sort((a, b) => arrange(without(eight, a)).points - arrange(without(eight, b)).points)
    .map((card) => cutPlan(view, eight, card));
  const discards = hand.map((card): Plan => {
    const position = { view, unseen, kept: setOf(without(eight, card)), thrown: card };
    return { move: { type: 'discard', card }, chanceOn: (deal) => playOut(position, deal) };
  });
  if (hand.length === 8) return [...cuts, ...discards];

  const position = { view, unseen, kept: setOf(hand), thrown: undefined };
  return [
    ...[...cuts, ...discards].map((plan) => ({ ...plan, move: PILE })),
    { move: STOCK, chanceOn: (deal) => playOut(position, deal) },
  ];
}

function cutsIntoLoss({ move, chances }: Trial): boolean {
  return move.type === 'cut' && sum(chances) === 0;
}

function trails(trial: Trial, leader: Trial): boolean {
  const gaps = trial.chances.map((chance, deal) => leader.chances[deal] - chance);
  return sum(gaps) > DOUBT * Math.sqrt(sum(gaps.map((gap) => gap * gap)));
}

/** Races every plan over the same likely deals, spending the effort on those that stay close. */
export function hardMove(view: View, random: Random): Move {
  const deals = likelyDeals(view, random);
  let trials = plansFor(view).map((plan): Trial => ({ ...plan, chances: [] }));
  let spent = 0;
  for (let round = FIRST_ROUND; ; round = trials[0].chances.length / 2) {
    for (let dealt = 0; dealt < round; dealt++) {
      const deal = deals.next().value;
      for (const { chances, chanceOn } of trials) chances.push(chanceOn(deal));
      spent += trials.length;
    }
    trials = trials.filter((trial) => !cutsIntoLoss(trial));
    const leader = best(trials, ({ chances }) => sum(chances));
    trials = trials.filter((trial) => !trails(trial, leader));
    if (spent >= EFFORT || trials.every(({ move }) => move === leader.move)) return leader.move;
  }
}
