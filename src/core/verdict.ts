import type { Feats } from './game.ts';
import { sum } from './lists.ts';

export const GRADES = ['best', 'fine', 'doubtful', 'bad', 'blunder'] as const;

export type Grade = (typeof GRADES)[number];

/** The coach's judgement of a move that had an alternative. */
export interface Verdict {
  /** The chance of winning given up, from 0 to 1. Undefined if the coach can't work it out. */
  readonly cost: number | undefined;
  readonly grade: Grade;
  /** What the decision was about, in the game's own terms. */
  readonly kind: string;
  /** The id of the principle that a mistake broke, if any. */
  readonly principle?: string;
  /** In a game whose `trend` is in points, how many the move threw away. */
  readonly pointsLost?: number;
}

/**
 * The grade for a loss. `steps` are the losses at which `fine`, `doubtful`, `bad` and `blunder`
 * begin.
 */
export const gradeBy = (steps: readonly number[], loss: number): Grade =>
  GRADES[steps.filter((step) => loss >= step).length];

export const isWorse = (a: Grade, b: Grade): boolean => GRADES.indexOf(a) > GRADES.indexOf(b);

export const isMistake = ({ grade }: Pick<Verdict, 'grade'>): boolean => isWorse(grade, 'fine');

/** A game is as good as won or lost when the chance of winning is within this of 1 or 0. */
const SETTLED = 0.05;

/**
 * Whether the game is nearly decided: the `best` move's chance of winning is close to 0, or the
 * `played` move's is close to 1. Chances barely differ then, so the coach compares points.
 */
export const isSettled = (best: number, played = best): boolean =>
  best < SETTLED || played > 1 - SETTLED;

/** A chance of winning below this counts as already lost. */
const LAST_CHANCE = 0.001;

/**
 * Whether a move leaves next to nothing of the chance of winning that the best move had. That is a
 * mistake however slim the chance was.
 */
export function givesUpLastChance(best: number, played: number): boolean {
  return best >= LAST_CHANCE && played < best / 10;
}

export const worseOf = (a: Grade, b: Grade): Grade => (isWorse(a, b) ? a : b);

/** Sorts by grade, and then by cost. An unknown cost comes first, since it may be the highest. */
export const worstFirst = (a: Verdict, b: Verdict): number =>
  GRADES.indexOf(b.grade) - GRADES.indexOf(a.grade) || (b.cost ?? 1) - (a.cost ?? 1);

const knownCosts = (decisions: readonly Verdict[]): number[] =>
  decisions.flatMap(({ cost }) => cost ?? []);

export const lacksCosts = (decisions: readonly Verdict[]): boolean =>
  decisions.some(({ cost }) => cost === undefined);

export const totalCost = (decisions: readonly Verdict[]): number => sum(knownCosts(decisions));

/** The mean of the costs that are known. With no decisions, nothing was given up. */
export function errorRate(decisions: readonly Verdict[]): number | undefined {
  const costs = knownCosts(decisions);
  if (costs.length > 0) return sum(costs) / costs.length;
  return decisions.length > 0 ? undefined : 0;
}

/** A verdict, with the place of its move in the record. */
export interface MoveVerdict extends Verdict {
  readonly move: number;
}

/**
 * As much of one seat's review as the records and practice need. It is kept small, since thousands
 * are read at once.
 */
export interface ReviewSummary {
  /** Missing if none of the game's decisions has a known cost. */
  readonly errorRate?: number;
  readonly pointsLost?: number;
  /** The total loss by id of the principle broken: `pointsLost` if known, or else `cost`. */
  readonly costs: Readonly<Record<string, number>>;
  readonly mistakes: readonly MoveVerdict[];
  /** Kept here so that a player's page needn't replay the game. */
  readonly feats: Feats;
  /** The moves whose mistakes have been put right in practice. */
  readonly solved: readonly number[];
}

export function summarizeVerdicts(
  verdicts: readonly MoveVerdict[],
): Omit<ReviewSummary, 'feats' | 'solved'> {
  const costs: Record<string, number> = {};
  for (const { principle, cost, pointsLost: lost = cost } of verdicts)
    if (principle && lost) costs[principle] = (costs[principle] ?? 0) + lost;
  const points = verdicts.flatMap(({ pointsLost }) => pointsLost ?? []);
  const rate = verdicts.length > 0 ? errorRate(verdicts) : undefined;
  // These costs are used only to sort the mistakes, and short numbers make the files much quicker
  // to read.
  const mistakes = verdicts.filter(isMistake).map(({ move, grade, kind, cost }) => ({
    move,
    grade,
    kind,
    cost: cost && Number(cost.toPrecision(3)),
  }));
  return {
    errorRate: rate,
    pointsLost: points.length > 0 ? sum(points) : undefined,
    costs,
    mistakes,
  };
}

/**
 * Each principle that has cost anything, with its share of what they all cost, the largest first.
 */
export function costliestPrinciples(
  games: readonly Pick<ReviewSummary, 'costs'>[],
): { id: string; share: number }[] {
  const totals = new Map<string, number>();
  for (const { costs } of games)
    for (const id in costs) totals.set(id, (totals.get(id) ?? 0) + costs[id]);
  const total = sum([...totals.values()]);
  return [...totals]
    .map(([id, cost]) => ({ id, share: cost / total }))
    .sort((a, b) => b.share - a.share);
}
