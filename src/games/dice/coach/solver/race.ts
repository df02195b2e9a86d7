// The chance of finishing above the rivals, given how each card may finish.

import type { AtLeast } from './curves.ts';

/** How a card may finish: its total so far, and the chance of each number of points more. */
export interface Curve {
  readonly total: number;
  readonly atLeast: AtLeast;
}

/** The chance of a final score of `score` or more. */
export function chanceToReach({ total, atLeast }: Curve, score: number): number {
  if (score <= total) return 1;
  return score - total < atLeast.length ? atLeast[score - total] : 0;
}

const beyond = (curves: readonly Curve[]): number =>
  Math.max(...curves.map(({ total, atLeast }) => total + atLeast.length));

/** The mean of several curves, weighted by their odds. */
export function blend(parts: readonly { curve: Curve; odds: number }[]): Curve {
  const curves = parts.map(({ curve }) => curve);
  const total = Math.min(...curves.map((curve) => curve.total));
  const atLeast = new Float32Array(beyond(curves) - total);
  for (const { curve, odds } of parts) {
    for (let more = 0; more < atLeast.length; more++)
      atLeast[more] += odds * chanceToReach(curve, total + more);
  }
  return { total, atLeast: atLeast.fill(1, 0, 1) };
}

/**
 * For each final score, the share of the win that it gets against these rivals. A tie at the top
 * splits the win.
 */
function sharesByScore(rivals: readonly Curve[]): Float64Array {
  const shares = new Float64Array(beyond(rivals));
  // Item n is the chance that no rival is above this score, and exactly n are level with it.
  const level = new Float64Array(rivals.length + 1);
  for (let score = 0; score < shares.length; score++) {
    level.fill(0)[0] = 1;
    for (const rival of rivals) {
      const below = Math.max(0, 1 - chanceToReach(rival, score));
      const equal = Math.max(0, 1 - chanceToReach(rival, score + 1)) - below;
      for (let tied = rivals.length; tied > 0; tied--)
        level[tied] = level[tied] * below + level[tied - 1] * equal;
      level[0] *= below;
    }
    for (let tied = 0; tied < level.length; tied++) shares[score] += level[tied] / (tied + 1);
  }
  return shares;
}

/**
 * Returns a function that gives a card's chance of winning. It treats each curve as the
 * distribution of that card's final score.
 */
export function chanceAgainst(rivals: readonly Curve[]): (own: Curve) => number {
  const shares = sharesByScore(rivals);
  return ({ total, atLeast }) => {
    let chance = 0;
    let before = 0;
    for (let more = 0; more < atLeast.length && before < 1; more++) {
      const share = total + more < shares.length ? shares[total + more] : 1;
      chance += atLeast[more] * (share - before);
      before = share;
    }
    return Math.max(0, chance);
  };
}
