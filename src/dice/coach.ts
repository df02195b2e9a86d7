import { best, sum } from '../core/lists.ts';
import { type Choice, isLikelier, rankByPoints, rankToWin } from './choices.ts';
import { isContested, isLastTurn, type Play, type Position, totalToBeat } from './position.ts';
import { type Box, boxesIn } from './rule-sets.ts';
import { cardTotal } from './scorecard.ts';
import { isLive } from './solver/book.ts';
import { type Plan, turnEnds } from './solver/plan.ts';
import type { Solver } from './solver/solver.ts';
import { tally } from './solver/tally.ts';

/** A box that a keep may go on to score in. */
export interface Goal {
  readonly box: Box;
  readonly odds: number;
  /** The points to expect from it this turn. */
  readonly promise: number;
}

/** Why the play to win is not the play for points. */
export interface Gambit {
  /** It takes risks, as the seat expects to fall short. Otherwise it plays safe. */
  readonly bold: boolean;
  /** The seat's total less the target or the best rival's, as the cards stand. */
  readonly lead: number;
  /** The same for the final scores to expect, which allows for the boxes still open. */
  readonly expectedLead: number;
  /** The box that it writes, or that it goes for more than the play for points does. */
  readonly box?: Box;
}

export interface Advice {
  /** The final score to expect, playing for points. */
  readonly expected: number;
  /** The chance of winning, playing to win. With none, the advice is for points. */
  readonly chance?: number;
  readonly exact: boolean;
  /** Best first: for winning, with points to break ties. */
  readonly choices: readonly Choice[];
  readonly bestForPoints: Choice;
  /** The first choice's, those that promise most first. */
  readonly goals: readonly Goal[];
  readonly gambit?: Gambit;
  /** A book that was wanted is missing or damaged. */
  readonly noBook: boolean;
}

/** Fewer points than this make no difference worth a word. */
export const NEGLIGIBLE = 0.005;

/** Whether a chance in this position owes nothing to the book or to a model of the rivals. */
export function isExact(position: Position): boolean {
  if (position.target !== undefined) return isLive(tally(position.card));
  return isContested(position) && isLastTurn(position);
}

export function listGoals(plan: Plan, play: Play, { card, dice, rollsLeft }: Position): Goal[] {
  if ('box' in play) return [];
  const ends = turnEnds(plan, play, dice, rollsLeft);
  const goals = boxesIn(card.rules).map((box) => {
    const scoring = ends.filter(({ ending }) => ending.box === box && ending.points > 0);
    const promise = sum(scoring.map(({ ending, odds }) => odds * ending.gain));
    return { box, odds: sum(scoring.map(({ odds }) => odds)), promise };
  });
  return goals.filter(({ odds }) => odds > 0).sort((a, b) => b.promise - a.promise);
}

/** The goal that promises most beyond what the other play's goals do. */
export function distinctGoal(goals: readonly Goal[], others: readonly Goal[]): Goal | undefined {
  const edge = ({ box, promise }: Goal): number =>
    promise - (others.find((other) => other.box === box)?.promise ?? 0);
  return best(
    goals.filter((goal) => edge(goal) > 0),
    edge,
  );
}

function explainGambit(solver: Solver, position: Position, advice: Advice): Gambit {
  const { card, target, rivals = [] } = position;
  const { expected, choices, goals, bestForPoints } = advice;
  const [{ play }] = choices;
  const expectedLead = expected - (target ?? Math.max(...rivals.map(solver.expected)));
  const usualGoals = listGoals(solver.forPoints(card), bestForPoints.play, position);
  return {
    bold: expectedLead <= 0,
    lead: cardTotal(card) - totalToBeat(position),
    expectedLead,
    box: 'box' in play ? play.box : distinctGoal(goals, usualGoals)?.box,
  };
}

export function advise(solver: Solver, position: Position): Advice {
  const forPoints = rankByPoints(solver, position);
  const choices = rankToWin(forPoints);
  const [first] = choices;
  const { expected } = forPoints[0];
  const winning = solver.forWinning(position);
  // With the game out of reach or in the bag, the rest of the turn is played for points.
  const atStake = winning && isLikelier(first, choices[choices.length - 1]);
  const advice = {
    expected,
    chance: winning && first.chance,
    exact: isExact(position),
    choices,
    bestForPoints: forPoints[0],
    goals: listGoals(atStake ? winning : solver.forPoints(position.card), first.play, position),
    noBook: solver.lacksBook(position.card.rules),
  };
  if (expected - first.expected < NEGLIGIBLE) return advice;
  return { ...advice, gambit: explainGambit(solver, position, advice) };
}
