// Usage: tsx bench/odds.ts [rules], after a build. It takes some minutes and most of a gigabyte.
// Solves the whole game for every target. It fails unless the rule sets state the same odds, and
// unless the coach's early chances, which come from the book, are close to the exact ones.

import { range, sum } from '../src/core/lists.ts';
import { stream } from '../src/core/random.ts';
import { advise } from '../src/games/dice/coach/advice.ts';
import { choosePlay } from '../src/games/dice/coach/computer.ts';
import { curveStep, curvesFrom } from '../src/games/dice/coach/solver/book.ts';
import { after, summarizeCard } from '../src/games/dice/coach/solver/card-summary.ts';
import { type Curves, cardState, solveCurves } from '../src/games/dice/coach/solver/curves.ts';
import { createKernel } from '../src/games/dice/coach/solver/kernel.ts';
import { planTurn, playWorth } from '../src/games/dice/coach/solver/plan.ts';
import { needsBook, solvesQuickly } from '../src/games/dice/coach/solver/quick.ts';
import { chanceToReach } from '../src/games/dice/coach/solver/race.ts';
import { solverFor } from '../src/games/dice/coach/solver/solver.ts';
import { emptyBoard } from '../src/games/dice/rules/play.ts';
import { legalPlays, type Position } from '../src/games/dice/rules/position.ts';
import { baseBestPlay, type RulesId } from '../src/games/dice/rules/rule-sets.ts';
import { TARGET_NAMES } from '../src/games/dice/rules/rules.ts';
import { emptyCard } from '../src/games/dice/rules/scorecard.ts';
import { assets, playOut, rulesAskedFor } from './dice-games.ts';

const GAMES = 400;
const kernel = createKernel(new WebAssembly.Module(assets.read('kernel.wasm')), Float32Array);
const mean = (numbers: readonly number[]): number => sum(numbers) / numbers.length;

function report(line: string, holds: boolean): void {
  console.log(holds ? line : `${line}: WRONG`);
  if (!holds) process.exitCode = 1;
}

function checkOdds(rulesId: RulesId, atLeast: Float32Array): void {
  for (const name of TARGET_NAMES) {
    const { low, high, odds = 0 } = baseBestPlay(rulesId).targets[name];
    const solved = mean([...atLeast.subarray(low + 1, high + 2)]);
    const line = `${rulesId} rules, ${name}: ${(100 * solved).toFixed(3)}%, stated as ${odds}`;
    report(line, Math.abs(solved - odds) <= Math.min(0.00005, odds / 300));
  }
}

/** The decisions that need the book, in games by `easy` and `normal` against each range in turn. */
function earlyPositions(rulesId: RulesId): (Position & { target: number })[] {
  return range(GAMES).flatMap((number) => {
    const { low, high } = baseBestPlay(rulesId).targets[TARGET_NAMES[number % 4]];
    const target = stream('odds', String(number))(low, high);
    const positions: (Position & { target: number })[] = [];
    playOut({ ...emptyBoard(rulesId, 1), target, seed: `odds/${number}` }, (view) => {
      if (!solvesQuickly(summarizeCard(view.card))) positions.push({ ...view, target });
      return choosePlay(number % 8 < 4 ? 'easy' : 'normal', view, assets);
    });
    return positions;
  });
}

function checkBook(rulesId: RulesId, curves: Curves, upTo: number): void {
  const rows = earlyPositions(rulesId).map((position) => {
    const { card, dice, rollsLeft, target } = position;
    const from = summarizeCard(card);
    const plan = planTurn(from, (ending) => {
      const next = after(from, ending);
      return chanceToReach(
        { total: next.total, atLeast: curves.atLeast(cardState(next), upTo) },
        target + 1,
      );
    });
    const exact = Math.max(
      ...legalPlays(position).map((play) => playWorth(plan, play, dice, rollsLeft)),
    );
    // On a long shot the hint plays for points, so the play to check is the one that wins most often.
    const { choices, longShot } = advise(solverFor(assets), position);
    const { play, chance } = longShot ?? choices[0];
    return {
      exact,
      error: Math.abs(chance - exact),
      lost: exact - playWorth(plan, play, dice, rollsLeft),
    };
  });
  // Borrowed curves add an error of their own to the rounding.
  const step = curveStep(rulesId) * (curvesFrom(rulesId) === rulesId ? 1 : 2);
  const longShots = rows.filter(({ exact }) => exact > 1e-7 && exact < 0.02);
  for (const [name, figures, limit] of [
    ['error in the chance', rows.map(({ error }) => error), step],
    [
      "error as a share of a long shot's size",
      longShots.map(({ error, exact }) => error / exact),
      0.2,
    ],
    ['chance that its best play gives up', rows.map(({ lost }) => lost), 2 * step],
  ] as const) {
    const worst = Math.max(...figures);
    const line = `mean ${mean(figures).toFixed(6)}, worst ${worst.toFixed(6)} of ${figures.length} positions`;
    report(`${rulesId} book, ${name}: ${line}`, worst <= limit);
  }
}

for (const rulesId of rulesAskedFor()) {
  const empty = summarizeCard(emptyCard(rulesId));
  const curves = solveCurves(kernel, empty.stages);
  const upTo = baseBestPlay(rulesId).targets.classic.high + 1;
  checkOdds(rulesId, curves.atLeast(cardState(empty), upTo));
  if (needsBook(rulesId)) checkBook(rulesId, curves, upTo);
}
