import { emptyCard, type Scorecard } from '../scorecard.ts';
import { solveChance } from './chance.ts';
import { after } from './endings.ts';
import { createKernel } from './kernel.ts';
import { type Forecast, solvePoints } from './points.ts';
import { tallyOf } from './tally.ts';
import { solveTurn, type Turn } from './turn.ts';

export interface Solver {
  /** The final score to expect from this card and all that it can become. */
  forecast(card: Scorecard): Forecast;
  forPoints(card: Scorecard): Turn;
  /** Nothing, while it is too early in the game to solve for the target. */
  forTarget(card: Scorecard, target: number): Turn | undefined;
}

function turnOf(card: Scorecard, forecast: Forecast): Turn {
  const tally = tallyOf(card);
  return solveTurn(card.rules, tally.stage, (ending) => forecast.of(after(tally, ending)));
}

const covers = (forecast: Forecast | undefined, card: Scorecard): forecast is Forecast =>
  forecast?.rules === card.rules && forecast.covers(tallyOf(card));

/** Solves on demand, and keeps its latest tables for as long as they answer. */
export function createSolver(module: WebAssembly.Module): Solver {
  const pointsKernel = createKernel(module, Float64Array);
  const chanceKernel = createKernel(module, Float32Array);
  const turns = new WeakMap<Scorecard, Turn>();
  let points: Forecast | undefined;
  let chance: { target?: number; forecast?: Forecast; tooEarly?: string } = {};

  function forecast(card: Scorecard): Forecast {
    if (covers(points, card)) return points;
    // A second card that the first can't become is another player's: the empty card serves all.
    points = solvePoints(pointsKernel, card.rules, tallyOf(points ? emptyCard(card.rules) : card));
    return points;
  }

  return {
    forecast,
    forPoints(card) {
      const turn = turns.get(card) ?? turnOf(card, forecast(card));
      turns.set(card, turn);
      return turn;
    },
    forTarget(card, target) {
      if (chance.target !== target) chance = { target };
      if (covers(chance.forecast, card)) return turnOf(card, chance.forecast);
      if (chance.tooEarly === JSON.stringify(card)) return undefined;
      const solved = solveChance(chanceKernel, card.rules, tallyOf(card), target);
      chance = solved
        ? { target, forecast: solved }
        : { ...chance, tooEarly: JSON.stringify(card) };
      return solved && turnOf(card, solved);
    },
  };
}
