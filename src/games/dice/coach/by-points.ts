// How plays compare in points. The table's words need this, and mustn't load the solver for it.

/** A difference of fewer points than this isn't worth mentioning. */
export const NEGLIGIBLE = 0.005;

/** To give up this many points for a better chance of winning calls for a word about it. */
export const SACRIFICE = 1;

export function byPoints(a: { expected: number }, b: { expected: number }): number {
  return Math.abs(a.expected - b.expected) < 1e-9 ? 0 : b.expected - a.expected;
}
