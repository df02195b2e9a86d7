import { isContested, isLastTurn, isWonServed, type Position } from '../rules/position.ts';
import { type Choice, rankByPoints, rankToWin } from './choices.ts';
import { explain, type Reason } from './reasons.ts';
import { solvesQuickly } from './solver/book.ts';
import { summarizeCard } from './solver/card-summary.ts';
import type { Solver } from './solver/solver.ts';

export interface Advice {
  /** The final score to expect, playing for points. */
  readonly expected: number;
  /** The chance of winning, playing to win. If it is missing, the advice is for points. */
  readonly chance?: number;
  readonly exact: boolean;
  /** Best first: for winning, with points to break ties. */
  readonly choices: readonly Choice[];
  /** Why the first choice is best. Before the first roll there is nothing to explain. */
  readonly reason?: Reason;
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
  const choices = rankToWin(forPoints);

  return {
    expected: forPoints[0].expected,
    chance: solver.forWinning(position) && choices[0].chance,
    exact: isExact(position),
    choices,
    reason: position.dice.length > 0 ? explain(solver, position, choices) : undefined,
    noBook: solver.lacksBook(position.card.rules),
  };
}
