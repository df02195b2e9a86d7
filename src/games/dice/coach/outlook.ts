import type { Check } from '../../../core/game.ts';
import { range, sum } from '../../../core/lists.ts';
import { playingSeats } from '../rules/play.ts';
import type { Contest } from '../rules/position.ts';
import type { RulesId } from '../rules/rule-sets.ts';
import { MAX_BOXES, TARGET_NAMES, type Targets } from '../rules/rules.ts';
import { emptyCard } from '../rules/scorecard.ts';
import type { View } from '../rules/view.ts';
import { isExact } from './advice.ts';
import { bestChoice, rankByPoints } from './choices.ts';
import { after, summarizeCard } from './solver/card-summary.ts';
import { turnEnds } from './solver/plan.ts';
import { mostFrom } from './solver/quick.ts';
import { blend, chanceAgainst, chanceToReach } from './solver/race.ts';
import type { Solver } from './solver/solver.ts';

export interface Outlook {
  /**
   * Each seat's chance of winning. It is missing if there is nothing to beat, or early in a game
   * without the book.
   */
  readonly chances?: readonly number[];
  readonly exact: boolean;
  /** A book that was wanted is missing or damaged. */
  readonly noBook: boolean;
}

/** The chances in playing order from the seat to move, supposing that it makes the coach's play. */
function chancesInTurn(solver: Solver, view: View): number[] | undefined {
  const { card, rivals, dice, rollsLeft } = view;
  const plan = solver.forWinning(view);
  if (!plan) return undefined;
  const { play, chance } = bestChoice(rankByPoints(solver, view));
  if (rivals.length === 0) return [chance];
  const from = summarizeCard(card);
  const own = blend(
    turnEnds(plan, play, dice, rollsLeft).map(({ ending, odds }) => ({
      curve: solver.curve(after(from, ending)),
      odds,
    })),
  );
  const curves = [own, ...rivals.map((rival) => solver.curve(summarizeCard(rival)))];
  const chances = curves.map((curve, place) => chanceAgainst(curves.toSpliced(place, 1))(curve));
  return chances.map((each) => each / sum(chances));
}

export function outlook(solver: Solver, view: View): Outlook {
  const { cards, seat, winners } = view;
  if (view.over) {
    const chances = cards.map((_, each) => (winners.includes(each) ? 1 / winners.length : 0));
    return { chances, exact: true, noBook: false };
  }
  const inTurn = chancesInTurn(solver, view);
  const order = playingSeats(view, seat);
  return {
    chances: inTurn && cards.map((_, each) => inTurn[order.indexOf(each)] ?? 0),
    exact: isExact(view),
    noBook: solver.lacksBook(view.rulesId),
  };
}

/** Does the slow part of any question about a position. `check` may throw to stop it. */
export function prepare(solver: Solver, contest: Contest, check: Check): void {
  solver.forPoints(contest.card, check);
  solver.forWinning(contest, check);
}

/** Prepares for this turn and for each rival's next, in the time that a player takes to think. */
export function solveAhead(solver: Solver, view: View, check: Check): void {
  if (view.over) return;
  if (view.turns.length === 0) solver.beginGame(view.card);
  prepare(solver, view, check);
  for (const rival of view.rivals) solver.solveBelow(rival, check);
}

/** Each range of targets on an empty card, with its odds if they can be known yet. */
export function targetsOf(solver: Solver, rulesId: RulesId, check: Check): Targets {
  const { targets } = solver.bestPlay(rulesId, check);
  const card = emptyCard(rulesId);
  const empty = summarizeCard(card);
  const curve = solver.forWinning({ card, rivals: [card] }, check) && solver.curve(empty);
  const most = mostFrom(empty.stages, MAX_BOXES);
  const ranges = TARGET_NAMES.map((name) => {
    const { low, high } = targets[name];
    if (!curve) return [name, { low, high, odds: low < most ? undefined : 0 }];
    const chances = range(high - low + 1).map((step) => chanceToReach(curve, low + step + 1));
    return [name, { low, high, odds: sum(chances) / chances.length }];
  });
  return Object.fromEntries(ranges);
}
