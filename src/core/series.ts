// A series is a run of rematches. It identifies players by name and not by seat, since people join,
// leave and change places.

import type { Game, Outcome } from './game.ts';
import { range, seatsFrom } from './lists.ts';
import { indexOfName, indexOfSpelling, isPerson } from './players.ts';

/** A series as a save holds it. Each list has an item for everyone who has played in it. */
export interface Series {
  readonly games: number;
  /** In the order that they joined. An old save has no names, and its lists are by seat. */
  readonly names?: readonly string[];
  readonly wins: readonly number[];
  readonly points: readonly number[];
}

type NamedSeries = Required<Series>;

const NO_GAMES: NamedSeries = { games: 0, names: [], wins: [], points: [] };

/** The most games that a save can count. A series that gets there begins again. */
export const LONGEST_SERIES = 9999;

/** How many players can each have a symbol of their own. */
export const BADGES = 8;

/** Fills in an old save's `names`. Its players never changed, and rotated one seat each game. */
function withNames(series: Series, players: readonly string[]): NamedSeries {
  const { games, names, wins, points } = series;
  if (names) return { games, names, wins, points };
  const seats = seatsFrom(players.length - (games % players.length), players.length);
  return {
    games,
    names: seats.map((seat) => players[seat]),
    wins: seats.map((seat) => wins[seat] ?? 0),
    points: seats.map((seat) => points[seat] ?? 0),
  };
}

/**
 * A person who is given a name that is new to the series keeps their row, as when a typo is put
 * right.
 */
export function renamedIn(
  series: Series,
  before: readonly string[],
  after: readonly string[],
): Series {
  const named = withNames(series, before);
  const names = named.names.map((name) => {
    const now = after[indexOfSpelling(before, name)] ?? name;
    return isPerson(name) && isPerson(now) && indexOfSpelling(named.names, now) < 0 ? now : name;
  });
  return { ...named, names };
}

/** The series so far, with a row of zeros for each player who is new to it. */
function withPlayers(series: Series | undefined, players: readonly string[]): NamedSeries {
  const { games, names: before, wins, points } = series ? withNames(series, players) : NO_GAMES;
  // Whoever left as `Mamá` may be back as `mama`.
  const arrivals = players.filter((player) => indexOfSpelling(before, player) < 0);
  const known = before.map((name) =>
    indexOfSpelling(players, name) < 0 ? (arrivals[indexOfName(arrivals, name)] ?? name) : name,
  );
  const names = [...known, ...players.filter((player) => indexOfSpelling(known, player) < 0)];
  const filled = (list: readonly number[]): number[] => names.map((_, place) => list[place] ?? 0);
  return { games, names, wins: filled(wins), points: filled(points) };
}

export function seriesAfter(
  before: Series | undefined,
  players: readonly string[],
  { scores, winners }: Outcome,
): NamedSeries {
  const { games, names, wins, points } = withPlayers(before, players);
  const seats = names.map((name) => indexOfSpelling(players, name));
  return {
    games: games + 1,
    names,
    wins: seats.map((seat, place) => wins[place] + Number(winners.includes(seat))),
    points: seats.map((seat, place) => points[place] + (scores[seat] ?? 0)),
  };
}

/** Each seat gets the badge that is `wanted` for it or, failing that, a free one. */
export function withFreeBadges(wanted: readonly number[], seats: number): number[] {
  const free = range(BADGES).filter((badge) => !wanted.includes(badge));
  const isGranted = (seat: number): boolean =>
    wanted[seat] < BADGES && wanted.indexOf(wanted[seat]) === seat;
  return range(seats).map((seat) => (isGranted(seat) ? wanted[seat] : (free.shift() ?? seat)));
}

/** Where each player comes in the order that people joined the series. */
export function placesInSeries(series: Series | undefined, players: readonly string[]): number[] {
  const { names } = withPlayers(series, players);
  return players.map((player) => indexOfSpelling(names, player));
}

export interface SeriesRow {
  readonly name: string;
  readonly wins: number;
  readonly points: number;
  /** There is none for someone who isn't in this game. */
  readonly seat: number | undefined;
}

/** A series in order of standing: by wins, and then by points. */
export interface SeriesStandings {
  readonly games: number;
  readonly rows: readonly SeriesRow[];
}

export function seriesStandings(
  { bestScore }: Game,
  series: Series,
  players: readonly string[],
): SeriesStandings {
  const { games, names, wins, points } = withPlayers(series, players);
  const rows = names.map((name, place) => {
    const seat = indexOfSpelling(players, name);
    return {
      name: players[seat] ?? name,
      wins: wins[place],
      points: points[place],
      seat: seat < 0 ? undefined : seat,
    };
  });
  const sign = bestScore === 'highest' ? 1 : -1;
  return { games, rows: rows.sort((a, b) => b.wins - a.wins || sign * (b.points - a.points)) };
}
