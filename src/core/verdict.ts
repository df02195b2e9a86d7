import { sum } from './lists.ts';

export const GRADES = ['best', 'fine', 'doubtful', 'bad', 'blunder'] as const;

export type Grade = (typeof GRADES)[number];

/** What any game's coach makes of a decision that had a choice. */
export interface Graded {
  /** The chance of winning given up, from 0 to 1. */
  readonly cost: number;
  readonly grade: Grade;
  /** What the decision was about, in the game's own terms. */
  readonly kind: string;
}

/** `steps` are the least loss that earns each grade below `best`. */
export const gradeBy = (steps: readonly number[], loss: number): Grade =>
  GRADES[steps.filter((step) => loss >= step).length];

export const isWorse = (a: Grade, b: Grade): boolean => GRADES.indexOf(a) > GRADES.indexOf(b);

export const isMistake = ({ grade }: Graded): boolean => isWorse(grade, 'fine');

export const worstFirst = (a: Graded, b: Graded): number =>
  GRADES.indexOf(b.grade) - GRADES.indexOf(a.grade) || b.cost - a.cost;

export const totalCost = (decisions: readonly Graded[]): number =>
  sum(decisions.map(({ cost }) => cost));

export const errorRate = (decisions: readonly Graded[]): number =>
  totalCost(decisions) / Math.max(1, decisions.length);

/** Each kind of decision that has cost anything, with its share of all the cost, dearest first. */
export function costByKind(decisions: readonly Graded[]): { kind: string; share: number }[] {
  const costs = new Map<string, number>();
  for (const { kind, cost } of decisions)
    if (cost > 0) costs.set(kind, (costs.get(kind) ?? 0) + cost);
  const total = sum([...costs.values()]);
  return [...costs]
    .map(([kind, cost]) => ({ kind, share: cost / total }))
    .sort((a, b) => b.share - a.share);
}

/** A verdict as it is kept, with the place of its move in the record. */
export interface Note extends Graded {
  readonly move: number;
  /** It has been put right in practice. */
  readonly solved?: boolean;
}
