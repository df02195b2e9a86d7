import { type Grade, gradeBy } from '../../../core/verdict.ts';
import {
  isSamePlay,
  isWonServed,
  legalPlays,
  type Play,
  type Position,
} from '../rules/position.ts';
import { openBoxes } from '../rules/scorecard.ts';
import { byPoints } from './by-points.ts';
import { playWorth } from './solver/plan.ts';
import type { Solver } from './solver/solver.ts';

export interface Choice {
  readonly play: Play;
  /** The final score to expect, playing on for points. */
  readonly expected: number;
  /** The chance of winning, playing on to win. It is 0 if the coach can't work it out. */
  readonly chance: number;
}

export const gradeChance = (lost: number): Grade => gradeBy([0.001, 0.01, 0.025, 0.06], lost);
export const gradePoints = (lost: number): Grade => gradeBy([0.1, 1.5, 3.5, 8], lost);

/** Chances are added up in 32-bit floats, so two that differ by less than this count as equal. */
export function isLikelier(a: Pick<Choice, 'chance'>, b: Pick<Choice, 'chance'>): boolean {
  return a.chance > b.chance * (1 + 2e-5);
}

/** Every play with its values, best for points first. */
export function rankByPoints(solver: Solver, position: Position): Choice[] {
  const { card, dice, rollsLeft } = position;
  const points = solver.forPoints(card);
  const winning = solver.forWinning(position);
  function chanceAfter(play: Play): number {
    if (isWonServed(position)) return 1;
    return winning ? Math.min(1, playWorth(winning, play, dice, rollsLeft)) : 0;
  }
  return legalPlays(position)
    .map((play) => ({
      play,
      expected: playWorth(points, play, dice, rollsLeft),
      chance: chanceAfter(play),
    }))
    .sort(byPoints);
}

/** The choice that wins most often. They must be sorted by points, so that points break a tie. */
export function bestChoice(choices: readonly Choice[]): Choice {
  const top = { chance: Math.max(...choices.map(({ chance }) => chance)) };
  return choices[choices.findIndex((choice) => !isLikelier(top, choice))];
}

/** Sorts choices by chance of winning. They must be sorted by points, so that points break ties. */
export function rankToWin(choices: readonly Choice[]): Choice[] {
  if (choices.length === 0) return [];
  const first = bestChoice(choices);
  return [first, ...rankToWin(choices.filter((choice) => choice !== first))];
}

export function findChoice(choices: readonly Choice[], play: Play): Choice {
  return choices.find((choice) => isSamePlay(choice.play, play)) as Choice;
}

/**
 * Hints play for points if the chance of winning is under `chance` and more than `boxes` boxes are
 * open, because chasing such a long shot would teach bad habits.
 */
const FOR_POINTS = { chance: 0.01, boxes: 3 };

export interface Ranking {
  /** The hint comes first. */
  readonly choices: readonly Choice[];
  /**
   * Winning is so unlikely that the hint plays for points. This is the play that wins most often.
   */
  readonly longShot?: Choice;
}

/** The choices as the coach ranks them. They must be sorted by points. */
export function rankForHint(
  solver: Solver,
  position: Position,
  forPoints: readonly Choice[],
): Ranking {
  const toWin = rankToWin(forPoints);
  const isLongShot =
    toWin[0].chance < FOR_POINTS.chance &&
    openBoxes(position.card).length > FOR_POINTS.boxes &&
    solver.forWinning(position) !== undefined;
  return isLongShot ? { choices: forPoints, longShot: toWin[0] } : { choices: toWin };
}
