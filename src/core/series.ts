import type { Outcome } from './game.ts';

/** The score of a run of rematches. Each list has one item for each seat. */
export interface Series {
  readonly games: number;
  readonly wins: readonly number[];
  readonly points: readonly number[];
}

export function seriesAfter(before: Series | undefined, { scores, winners }: Outcome): Series {
  return {
    games: (before?.games ?? 0) + 1,
    wins: scores.map((_, seat) => (before?.wins[seat] ?? 0) + Number(winners.includes(seat))),
    points: scores.map((score, seat) => (before?.points[seat] ?? 0) + score),
  };
}

/** Moves everyone up one seat, so that the next player opens the rematch. */
export const rotated = <T>([opener, ...others]: readonly T[]): T[] => [...others, opener];

/** The most games that a save can count. A series that gets there begins again. */
export const LONGEST_SERIES = 9999;

export function nextSeries(before: Series | undefined, outcome: Outcome): Series {
  const counted = before?.games === LONGEST_SERIES ? undefined : before;
  const { games, wins, points } = seriesAfter(counted, outcome);
  return { games, wins: rotated(wins), points: rotated(points) };
}
