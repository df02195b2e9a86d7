import type { Assets, Check } from '../../../../core/game.ts';
import { memoize, memoizeLast } from '../../../../core/memo.ts';
import { type Contest, isContested } from '../../rules/position.ts';
import type { Rules } from '../../rules/rule-sets.ts';
import type { Scorecard } from '../../rules/scorecard.ts';
import { openBook, solvesQuickly } from './book.ts';
import { after, type CardSummary, cardKey, summarizeCard } from './card-summary.ts';
import { type AtLeast, cardState, solveCurves } from './curves.ts';
import { createKernel } from './kernel.ts';
import { planTurn, type TurnPlan } from './plan.ts';
import { solvePoints } from './points.ts';
import { type Curve, chanceAgainst, chanceToReach } from './race.ts';
import type { Stages } from './stages.ts';

/**
 * The dice solver. It caches its work, but its answers never depend on what was asked before, or on
 * a `check` having stopped it.
 */
export interface Solver {
  /** The final score to expect from a card between turns. */
  expected(card: Scorecard): number;
  forPoints(card: Scorecard, check?: Check): TurnPlan;
  /**
   * The plan that wins most often. It is `undefined` if there is nothing to beat, or if it needs a
   * book that is missing.
   */
  forWinning(contest: Contest, check?: Check): TurnPlan | undefined;
  /**
   * Use it only after `forWinning` has given a plan, for that contest's cards or those that its
   * turn can lead to.
   */
  curve(card: CardSummary): Curve;
  /** Solves all that a card's turn can lead to, unless that is in the book. */
  solveBelow(card: Scorecard, check: Check): void;
  /**
   * Makes room for a new game's curves, if the book answers for its empty `card`. Otherwise the
   * last game's would fill the cache, and all would be dropped in the middle of this one.
   */
  beginGame(card: Scorecard): void;
  lacksBook(rules: Rules): boolean;
}

/** Room for six seats' curves. */
const CURVE_BYTES = 48e6;

export function createSolver(assets: Assets, curveBytes = CURVE_BYTES): Solver {
  const module = new WebAssembly.Module(assets('kernel.wasm'));
  const points = memoize((stages: Stages) =>
    solvePoints(createKernel(module, Float64Array), stages),
  );
  const curveKernel = createKernel(module, Float32Array);
  // Curves are large, so only one rule set has them at a time.
  const curves = memoizeLast(
    (stages: Stages) =>
      solveCurves(curveKernel, stages, curveBytes / Float32Array.BYTES_PER_ELEMENT),
    ({ rules }) => rules,
  );

  const books = memoize((rules: Rules) => openBook(rules, assets));

  function expected(from: CardSummary, check?: Check): number {
    const toCome = books(from.stages.rules).pointsToCome(from) ?? points(from.stages)(from, check);
    return from.total + toCome;
  }

  const solve = (from: CardSummary, upTo: number, check?: Check): AtLeast =>
    curves(from.stages).atLeast(cardState(from), upTo, check);
  const lookUp = (from: CardSummary): AtLeast | undefined => books(from.stages.rules).atLeast(from);

  function curve(from: CardSummary, check?: Check): Curve {
    return { total: from.total, atLeast: lookUp(from) ?? solve(from, Infinity, check) };
  }

  function forPoints(card: Scorecard, check?: Check): TurnPlan {
    const from = summarizeCard(card);
    return planTurn(from, (ending) => expected(after(from, ending), check));
  }

  function forWinning({ card, target, rivals = [] }: Contest, check?: Check): TurnPlan | undefined {
    const from = summarizeCard(card);
    const others = rivals.map(summarizeCard);
    if (![from, ...others].every((each) => solvesQuickly(each) || lookUp(each))) return undefined;
    const upTo = target === undefined ? Infinity : Math.max(0, target + 1 - from.total);
    const worth =
      target === undefined
        ? chanceAgainst(others.map((rival) => curve(rival, check)))
        : (own: Curve): number => chanceToReach(own, target + 1);
    // Most of a box's endings lead to the same state, and so can share one curve.
    const shared = memoizeLast(
      (next: CardSummary) =>
        solvesQuickly(from) ? solve(next, upTo, check) : curve(next, check).atLeast,
      cardState,
    );
    return planTurn(from, (ending) => {
      const next = after(from, ending);
      return worth({ total: next.total, atLeast: shared(next) });
    });
  }
  const lastForWinning = memoizeLast(forWinning, ({ card, target, rivals = [] }) =>
    [target, ...[card, ...rivals].map(cardKey)].join(),
  );

  return {
    expected: (card) => expected(summarizeCard(card)),
    forPoints: memoizeLast(forPoints, cardKey),
    forWinning: (contest, check) =>
      isContested(contest) ? lastForWinning(contest, check) : undefined,
    curve,
    solveBelow(card, check) {
      const from = summarizeCard(card);
      if (!solvesQuickly(from)) return;
      points(from.stages)(from, check);
      // If the cache is full, solving ahead would drop what this turn needs.
      if (!curves(from.stages).isFull()) solve(from, Infinity, check);
    },
    beginGame(card) {
      const from = summarizeCard(card);
      if (!solvesQuickly(from)) curves(from.stages).clear();
    },
    lacksBook: (rules) => books(rules).failed(),
  };
}

/** The one solver for these assets. */
export const solverFor: (assets: Assets) => Solver = memoize((assets) => createSolver(assets));
