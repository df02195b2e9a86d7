/** What a cut with no loose card scores. */
export const ALL_MELDED = -10;

/** What the cutter writes for these loose points. */
export function cutterScore(points: number): number {
  return points === 0 ? ALL_MELDED : points;
}

/** What another player writes for theirs. Format 1 let them off after a cut with no loose card. */
export function rivalScore(points: number, cutScore: number, oldScoring: boolean): number {
  return oldScoring && cutScore < 0 ? 0 : points;
}
