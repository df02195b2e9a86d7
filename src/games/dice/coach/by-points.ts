// How plays compare in points. This is a file of its own so that `words/` can import it without
// loading the solver.

/** The coach explains a play that gives up at least this many points to win more often. */
export const SACRIFICE = 1;

export function byPoints(a: { expected: number }, b: { expected: number }): number {
  return Math.abs(a.expected - b.expected) < 1e-9 ? 0 : b.expected - a.expected;
}
