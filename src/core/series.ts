import type { Outcome } from './game.ts';

/** An evening's rematches so far. Its lists go by seat. */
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

/** The seats of a rematch, which the next player opens. */
export const rotated = <T>([opener, ...others]: readonly T[]): T[] => [...others, opener];

/** The most games that a save can count. A series that gets there begins again. */
export const LONGEST_SERIES = 9999;

export function nextSeries(before: Series | undefined, outcome: Outcome): Series {
  const counted = before?.games === LONGEST_SERIES ? undefined : before;
  const { games, wins, points } = seriesAfter(counted, outcome);
  return { games, wins: rotated(wins), points: rotated(points) };
}
