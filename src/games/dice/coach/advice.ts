import { isContested, isLastTurn, isWonServed, type Position } from '../rules/position.ts';
import { type Ranking, rankByPoints, rankForHint } from './choices.ts';
import { summarizeCard } from './solver/card-summary.ts';
import { solvesQuickly } from './solver/quick.ts';
import type { Solver } from './solver/solver.ts';
import { type Explained, teach } from './teaching.ts';

export interface Advice extends Ranking {
  /** The final score to expect, playing for points. */
  readonly expected: number;
  /** The chance of winning, playing to win. If it is missing, the advice is for points. */
  readonly chance?: number;
  readonly exact: boolean;
  /** Why the first choice is best. Before the first roll there is nothing to explain. */
  readonly explained?: Explained;
  /** A book that was wanted is missing or damaged. */
  readonly noBook: boolean;
}

/**
 * Whether the chance of winning here is exact: it uses neither the book nor a model of the rivals.
 */
export function isExact(position: Position): boolean {
  if (position.target !== undefined) return solvesQuickly(summarizeCard(position.card));
  return isWonServed(position) || (isContested(position) && isLastTurn(position));
}

export function advise(solver: Solver, position: Position): Advice {
  const forPoints = rankByPoints(solver, position);
  const { choices, longShot } = rankForHint(solver, position, forPoints);
  return {
    expected: forPoints[0].expected,
    chance: solver.forWinning(position) && (longShot ?? choices[0]).chance,
    exact: isExact(position),
    choices,
    longShot,
    explained: position.dice.length > 0 ? teach(solver, position, choices) : undefined,
    noBook: solver.lacksBook(position.card.rulesId),
  };
}
