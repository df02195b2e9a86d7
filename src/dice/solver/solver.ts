import type { Assets } from '../../core/game.ts';
import { type Contest, isContested } from '../position.ts';
import { RULE_SETS, type Rules } from '../rule-sets.ts';
import { openBoxes, type Scorecard } from '../scorecard.ts';
import { type AtLeast, cardState, solveCurves } from './curves.ts';
import { createKernel } from './kernel.ts';
import { lazily, remembered } from './memo.ts';
import { type Plan, planTurn } from './plan.ts';
import { solvePoints } from './points.ts';
import { type Curve, chanceAgainst, chanceToReach } from './race.ts';
import type { Check } from './rows.ts';
import type { Stages } from './stages.ts';
import { after, cardKey, type State, type Tally, tally } from './tally.ts';

/** No answer depends on what was asked before, or on a `check` having stopped it. */
export interface Solver {
  /** The final score to expect from a card between turns. */
  expected(card: Scorecard): number;
  forPoints(card: Scorecard, check?: Check): Plan;
  /** Nothing with nothing to beat, or where it takes a book that can't be had. */
  forWinning(contest: Contest, check?: Check): Plan | undefined;
  /** For the cards of a contest that has a plan, and for those that its turn can lead to. */
  curve(tally: Tally): Curve;
  /** Solves all that a card's turn can lead to. */
  solveBelow(card: Scorecard, check: Check): void;
  lacksBook(rules: Rules): boolean;
}

/** The most open boxes that can be solved in about a second. An upper bonus multiplies the work. */
export const liveBoxes = (rules: Rules): number => (RULE_SETS[rules].upperBonus ? 8 : 11);

export const isLive = (card: Scorecard): boolean => openBoxes(card).length <= liveBoxes(card.rules);

/** Room for six seats' curves. */
const CURVE_BYTES = 48e6;

export function createSolver(assets: Assets, curveBytes = CURVE_BYTES): Solver {
  const module = new WebAssembly.Module(assets('kernel.wasm'));
  const points = lazily((stages: Stages) =>
    solvePoints(createKernel(module, Float64Array), stages),
  );
  const curveKernel = createKernel(module, Float32Array);
  // Curves are large, so only one rule set has them at a time.
  const curves = remembered(
    (stages: Stages) =>
      solveCurves(curveKernel, stages, curveBytes / Float32Array.BYTES_PER_ELEMENT),
    ({ rules }) => rules,
  );

  const expected = (from: Tally, check?: Check): number =>
    from.total + points(from.stages)(from, check);

  function curveReader(stages: Stages, upTo: number, check?: Check): (tally: Tally) => Curve {
    const read = lazily((state: State): AtLeast => curves(stages)(state, upTo, check));
    return (from) => ({ total: from.total, atLeast: read(cardState(from)) });
  }

  function forPoints(card: Scorecard, check?: Check): Plan {
    const from = tally(card);
    return planTurn(from, (ending) => expected(after(from, ending), check));
  }

  function forWinning({ card, target, rivals = [] }: Contest, check?: Check): Plan | undefined {
    if (![card, ...rivals].every(isLive)) return undefined;
    const from = tally(card);
    const upTo = target === undefined ? Infinity : Math.max(0, target + 1 - from.total);
    const curve = curveReader(from.stages, upTo, check);
    const worth =
      target === undefined
        ? chanceAgainst(rivals.map(tally).map(curve))
        : (own: Curve): number => chanceToReach(own, target + 1);
    return planTurn(from, (ending) => worth(curve(after(from, ending))));
  }
  const lastForWinning = remembered(forWinning, ({ card, target, rivals = [] }) =>
    [target, ...[card, ...rivals].map(cardKey)].join(),
  );

  return {
    expected: (card) => expected(tally(card)),
    forPoints: remembered(forPoints, cardKey),
    forWinning: (contest, check) =>
      isContested(contest) ? lastForWinning(contest, check) : undefined,
    curve: (from) => curveReader(from.stages, Infinity)(from),
    solveBelow(card, check) {
      const from = tally(card);
      points(from.stages)(from, check);
      curves(from.stages)(cardState(from), Infinity, check);
    },
    lacksBook: () => false,
  };
}

/** The one solver for these assets. */
export const solverFor: (assets: Assets) => Solver = lazily((assets) => createSolver(assets));
