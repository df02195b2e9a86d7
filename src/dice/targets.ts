import { stream } from '../core/random.ts';
import type { RuleSet } from './scorecard.ts';

export const TARGET_RANGES = {
  easy: [150, 200],
  normal: [200, 250],
  hard: [250, 300],
  classic: [500, 600],
} as const;
export type TargetRange = keyof typeof TARGET_RANGES;
export const TARGET_NAMES = Object.keys(TARGET_RANGES) as TargetRange[];

/** A range to draw from, or the very number. */
export type Target = TargetRange | number;

/** One below the best possible card. */
export const MAX_TARGET = 1574;

/** The chance of winning under best play for the target. `bench/odds.ts` works them out. */
export const TARGET_ODDS: Record<RuleSet, Record<TargetRange, number>> = {
  hackahtzee: { easy: 0.9672, normal: 0.7251, hard: 0.3046, classic: 0.00243 },
  official: { easy: 0.9694, normal: 0.7438, hard: 0.3178, classic: 0.00335 },
};

export function drawTarget(target: Target, seed: string): number {
  if (typeof target === 'number') return target;
  const [low, high] = TARGET_RANGES[target];
  return stream(seed, 'target')(low, high);
}

/** The ranges in which the score beats every target. */
export function rangesCleared(score: number): TargetRange[] {
  return TARGET_NAMES.filter((name) => score > TARGET_RANGES[name][1]);
}
