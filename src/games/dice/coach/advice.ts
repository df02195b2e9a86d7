import {
  isContested,
  isLastTurn,
  isWonServed,
  type Position,
  totalToBeat,
} from '../rules/position.ts';
import type { BoxId } from '../rules/rule-sets.ts';
import { cardTotal } from '../rules/scorecard.ts';
import { type Choice, isLikelier, NEGLIGIBLE, rankByPoints, rankToWin } from './choices.ts';
import { distinctGoal, type Goal, listGoals } from './reasons.ts';
import { solvesQuickly } from './solver/book.ts';
import { summarizeCard } from './solver/card-summary.ts';
import type { Solver } from './solver/solver.ts';

/** Why the play that wins most often differs from the play that scores most points. */
export interface TradeOff {
  /** True if the seat expects to fall short, and so takes risks. Otherwise it is playing safe. */
  readonly bold: boolean;
  /** The seat's total now, minus the target or the best rival's total. */
  readonly lead: number;
  /** The same lead in expected final scores. */
  readonly expectedLead: number;
  /** A box that the play to win is likelier to score in than the play for points. */
  readonly box?: BoxId;
}

export interface Advice {
  /** The final score to expect, playing for points. */
  readonly expected: number;
  /** The chance of winning, playing to win. If it is missing, the advice is for points. */
  readonly chance?: number;
  readonly exact: boolean;
  /** Best first: for winning, with points to break ties. */
  readonly choices: readonly Choice[];
  readonly bestForPoints: Choice;
  /** What the first choice is going for, if it rolls again. */
  readonly goals: readonly Goal[];
  readonly tradeOff?: TradeOff;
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

function explainTradeOff(
  solver: Solver,
  position: Position,
  goals: readonly Goal[],
  forPoints: Choice,
): TradeOff {
  const { card, target, rivals = [] } = position;
  const expectedLead = forPoints.expected - (target ?? Math.max(...rivals.map(solver.expected)));
  return {
    bold: expectedLead <= 0,
    lead: cardTotal(card) - totalToBeat(position),
    expectedLead,
    box: distinctGoal(goals, listGoals(solver.forPoints(card), forPoints.play, position))?.box,
  };
}

export function advise(solver: Solver, position: Position): Advice {
  const forPoints = rankByPoints(solver, position);
  const [bestForPoints] = forPoints;
  const choices = rankToWin(forPoints);
  const [first] = choices;
  const winning = solver.forWinning(position);
  // If no play changes the chance of winning, the rest of the turn is played for points.
  const atStake = winning && isLikelier(first, choices[choices.length - 1]);
  const goals = listGoals(
    atStake ? winning : solver.forPoints(position.card),
    first.play,
    position,
  );
  const givesUpPoints = bestForPoints.expected - first.expected >= NEGLIGIBLE;
  return {
    expected: bestForPoints.expected,
    chance: winning && first.chance,
    exact: isExact(position),
    choices,
    bestForPoints,
    goals: 'keep' in first.play ? goals : [],
    tradeOff: givesUpPoints ? explainTradeOff(solver, position, goals, bestForPoints) : undefined,
    noBook: solver.lacksBook(position.card.rules),
  };
}
