import type { Assets, Check, Progress } from '../../../../core/game.ts';
import { memoize, memoizeLast } from '../../../../core/memo.ts';
import { type Contest, isContested } from '../../rules/position.ts';
import { type RulesId, rulesOf, scoresItsOwnWay } from '../../rules/rule-sets.ts';
import type { BestPlay } from '../../rules/rules.ts';
import type { Scorecard } from '../../rules/scorecard.ts';
import { type Book, openBook } from './book.ts';
import { after, type CardSummary, cardKey, summarizeCard } from './card-summary.ts';
import { type AtLeast, cardState, solveCurves } from './curves.ts';
import { openEndings } from './endings.ts';
import { createKernel, type Kernel } from './kernel.ts';
import { openOwnBook } from './own-book.ts';
import { type OwnPoints, solveOwnPoints } from './own-points.ts';
import { planTurn, type TurnPlan } from './plan.ts';
import { type Points, solvePoints } from './points.ts';
import { needsBook, solvesQuickly } from './quick.ts';
import { type Curve, chanceAgainst, chanceToReach } from './race.ts';
import { type Stages, stagesIn } from './stages.ts';

/**
 * The dice solver. It caches its work, but its answers never depend on what was asked before, or on
 * a `check` having stopped it.
 */
export interface Solver {
  /** The final score to expect from a card between turns. */
  expected(card: Scorecard): number;
  bestPlay(rulesId: RulesId, check?: Check): BestPlay;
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
  lacksBook(rulesId: RulesId): boolean;
  /** Makes the next part of the book for a family's own card. */
  study(rulesId: RulesId, check: Check): Progress;
}

/** Room for six seats' curves. */
const CURVE_BYTES = 48e6;

export function createSolver(assets: Assets, curveBytes = CURVE_BYTES): Solver {
  const module = new WebAssembly.Module(assets.read('kernel.wasm'));
  const pointsKernel = createKernel(module, Float64Array);
  const curveKernel = createKernel(module, Float32Array);
  let bookKernel: Kernel | undefined;
  // Solved rows take a lot of memory, so they are kept only for the latest scoring.
  const scoringOf = ({ scoring }: Stages): string => scoring;
  const points = memoizeLast(
    (stages: Stages): Points | OwnPoints =>
      scoresItsOwnWay(stages.rulesId)
        ? solveOwnPoints(pointsKernel, stages, assets.cache)
        : solvePoints(pointsKernel, stages),
    scoringOf,
  );
  const curves = memoizeLast(
    (stages: Stages) =>
      solveCurves(curveKernel, stages, curveBytes / Float32Array.BYTES_PER_ELEMENT),
    scoringOf,
  );

  const shippedBook = memoize((rulesId: RulesId) => openBook(rulesId, assets));
  const ownBook = memoizeLast(
    (stages: Stages) =>
      openOwnBook(stages, assets.cache, () => (bookKernel ??= createKernel(module, Float32Array))),
    scoringOf,
  );
  const bookFor = (stages: Stages): Book =>
    scoresItsOwnWay(stages.rulesId) ? ownBook(stages) : shippedBook(stages.scoring as RulesId);

  function expected(from: CardSummary, check?: Check): number {
    const { stages, total } = from;
    return total + (bookFor(stages).pointsToCome?.(from) ?? points(stages).toCome(from, check));
  }

  const bestPlay = (rulesId: RulesId, check?: Check): BestPlay =>
    rulesOf(rulesId).bestPlay ?? (points(stagesIn(rulesId)) as OwnPoints).bestPlay(check);

  const solve = (from: CardSummary, upTo: number, check?: Check): AtLeast =>
    curves(from.stages).atLeast(cardState(from), upTo, check);
  const lookUp = (from: CardSummary): AtLeast | undefined => bookFor(from.stages).atLeast(from);

  function curve(from: CardSummary, check?: Check): Curve {
    return { total: from.total, atLeast: lookUp(from) ?? solve(from, Infinity, check) };
  }

  function forPoints(card: Scorecard, check?: Check): TurnPlan {
    // For a family's card this solves the whole game once, and keeps it for the next run.
    bestPlay(card.rulesId, check);
    const from = summarizeCard(card);
    return planTurn(from, (ending) => expected(after(from, ending), check));
  }

  function forWinning({ card, target, rivals = [] }: Contest, check?: Check): TurnPlan | undefined {
    const from = summarizeCard(card);
    const others = rivals.map(summarizeCard);
    const ahead = solvesQuickly(from) ? [] : openEndings(from.stages, from.stage);
    const needed = [from, ...others, ...ahead.map((ending) => after(from, ending))];
    if (!needed.every((each) => solvesQuickly(each) || lookUp(each))) return undefined;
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
  /** Part of the memo's key, since a plan that lacked a book may exist once more of it is made. */
  let partsMade = 0;
  const lastForWinning = memoizeLast(forWinning, ({ card, target, rivals = [] }) =>
    [target, partsMade, ...[card, ...rivals].map(cardKey)].join(),
  );

  return {
    expected: (card) => expected(summarizeCard(card)),
    bestPlay,
    forPoints: memoizeLast(forPoints, cardKey),
    forWinning: (contest, check) =>
      isContested(contest) ? lastForWinning(contest, check) : undefined,
    curve,
    solveBelow(card, check) {
      const from = summarizeCard(card);
      if (!solvesQuickly(from)) return;
      points(from.stages).toCome(from, check);
      // If the cache is full, solving ahead would drop what this turn needs.
      if (!curves(from.stages).isFull()) solve(from, Infinity, check);
    },
    beginGame(card) {
      const from = summarizeCard(card);
      if (!solvesQuickly(from)) curves(from.stages).clear();
    },
    lacksBook: (rulesId) => bookFor(stagesIn(rulesId)).failed(),
    study(rulesId, check) {
      bestPlay(rulesId, check);
      const progress = needsBook(rulesId) ? bookFor(stagesIn(rulesId)).study?.(check) : undefined;
      partsMade++;
      return progress ?? 100;
    },
  };
}

/** The one solver for these assets. */
export const solverFor: (assets: Assets) => Solver = memoize((assets) => createSolver(assets));
