import { sum } from '../core/lists.ts';
import { BOXES, type Box, type Dice } from './boxes.ts';
import { cardOf, type Game, totalToBeat } from './rules.ts';
import type { Scorecard } from './scorecard.ts';
import { estimateChance } from './solver/estimate.ts';
import type { Solver } from './solver/solver.ts';
import { tallyOf } from './solver/tally.ts';
import { type Outcome, outcomesOf, type Play, playsFor, worthOf } from './solver/turn.ts';

export interface Position {
  readonly card: Scorecard;
  readonly dice: Dice;
  readonly rollsLeft: number;
  readonly target: number | undefined;
}

export interface Choice {
  readonly play: Play;
  readonly expected: number;
  /** Zero, unless there is a target and the chance of beating it is exact. */
  readonly chance: number;
}

export interface Goal {
  readonly box: Box;
  readonly odds: number;
}

export interface Advice {
  readonly expected: number;
  /** Whether the choices carry their exact chances of beating a target. */
  readonly exact: boolean;
  /** Best first: for the target once its chance is exact, and for points until then. */
  readonly choices: readonly Choice[];
  readonly bestForPoints: Choice;
  /** The boxes that the first choice may go on to score in, those that promise most points first. */
  readonly goals: readonly Goal[];
}

/** The chance of beating the target. */
export interface Outlook {
  readonly chance: number;
  readonly exact: boolean;
}

export function positionOf(game: Game): Position {
  const { dice, rollsLeft } = game;
  return { card: cardOf(game), dice, rollsLeft, target: totalToBeat(game) };
}

/** Chances are single-precision sums, so those this close are the same chance. */
export function isLikelier(a: Choice, b: Choice): boolean {
  return a.chance > b.chance * (1 + 2e-5);
}

export function byChance(a: Choice, b: Choice): number {
  return Number(isLikelier(b, a)) - Number(isLikelier(a, b));
}

export function byPoints(a: Choice, b: Choice): number {
  return Math.abs(a.expected - b.expected) < 1e-9 ? 0 : b.expected - a.expected;
}

/** Every play with its value, best for points first. Before the first roll there is just one. */
export function choicesAt(solver: Solver, { card, dice, rollsLeft, target }: Position): Choice[] {
  const points = solver.forPoints(card);
  const chances = target === undefined ? undefined : solver.forTarget(card, target);
  const plays = dice.length > 0 ? playsFor(card, dice, rollsLeft) : [{ keep: [] }];
  return plays
    .map((play) => ({
      play,
      expected: worthOf(points, play, dice, rollsLeft),
      chance: chances ? Math.min(1, worthOf(chances, play, dice, rollsLeft)) : 0,
    }))
    .sort(byPoints);
}

function goalsOf(outcomes: readonly Outcome[]): Goal[] {
  const goals = BOXES.map((box) => {
    const scoring = outcomes.filter(({ ending }) => ending.box === box && ending.points > 0);
    const promise = sum(scoring.map(({ ending, odds }) => odds * ending.gain));
    return { box, odds: sum(scoring.map(({ odds }) => odds)), promise };
  });
  return goals.filter(({ odds }) => odds > 0).sort((a, b) => b.promise - a.promise);
}

export function advise(solver: Solver, position: Position): Advice {
  const { card, dice, rollsLeft, target } = position;
  const forPoints = choicesAt(solver, position);
  const choices = forPoints.toSorted(byChance);
  const [{ play }] = choices;
  const chances = target === undefined ? undefined : solver.forTarget(card, target);
  // With the target out of reach or in the bag, the rest of the turn is played for points.
  const turn =
    chances && isLikelier(choices[0], choices[choices.length - 1])
      ? chances
      : solver.forPoints(card);
  return {
    expected: forPoints[0].expected,
    exact: chances !== undefined,
    choices,
    bestForPoints: forPoints[0],
    goals: 'keep' in play ? goalsOf(outcomesOf(turn, play, dice, rollsLeft)) : [],
  };
}

/** Apart from the advice, because an estimate takes long enough to hold up a hint. */
export function outlookAt(solver: Solver, position: Position & { target: number }): Outlook {
  const { card, dice, rollsLeft, target } = position;
  const [{ play, chance }] = choicesAt(solver, position).sort(byChance);
  if (solver.forTarget(card, target)) return { chance, exact: true };
  const outcomes = outcomesOf(solver.forPoints(card), play, dice, rollsLeft);
  return {
    chance: estimateChance(solver.forecast(card), tallyOf(card), outcomes, target),
    exact: false,
  };
}
