import { stream } from '../core/random.ts';

export const TARGET_NAMES = ['easy', 'normal', 'hard', 'classic'] as const;
export type TargetRange = (typeof TARGET_NAMES)[number];

/** Each range, ends included, with the chance of winning under best play for the target. */
export type Targets = Record<
  TargetRange,
  { readonly low: number; readonly high: number; readonly odds: number }
>;

/** A range to draw from, or the very number. */
export type Target = TargetRange | number;

/** One below the best possible card. */
export const MAX_TARGET = 1574;

export function drawTarget(targets: Targets, target: Target, seed: string): number {
  if (typeof target === 'number') return target;
  return stream(seed, 'target')(targets[target].low, targets[target].high);
}

/** The ranges in which the score beats every target. */
export function rangesCleared(targets: Targets, score: number): TargetRange[] {
  return TARGET_NAMES.filter((name) => score > targets[name].high);
}
