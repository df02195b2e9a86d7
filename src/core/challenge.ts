import { sum } from './lists.ts';
import { distinctNames, identity, indexOfName } from './players.ts';
import { stream } from './random.ts';
import type { Person } from './settings.ts';
import type { Summary } from './summary.ts';

/** The most names that can be asked to play in one go. */
export const MOST_INVITED = 12;

/** Everyone who plays on a date gets the same seed, and so the same dice. */
export const challengeSeed = (date: string): string => `challenge ${date}`;

/** How the name of every attempt's file starts. */
export const ATTEMPT_PREFIX = 'challenge-';

/**
 * The file name for a player's attempt. It differs for each player, and skips names that are
 * `taken`, such as by a damaged file. The same player in two windows gets the same name, so that
 * the second game is saved as a copy.
 */
export function attemptFile(
  date: string,
  player: string,
  taken: (name: string) => boolean,
): string {
  const tag = stream(identity(player), 'challenge')(0, 2 ** 30).toString(36);
  const stem = `${ATTEMPT_PREFIX}${date}-${tag}`;
  let name = `${stem}.json`;
  for (let number = 2; taken(name); number++) name = `${stem}-${number}.json`;
  return name;
}

/** Whether a file's name shows that its attempt is from before a date. */
export function isNamedBefore(file: string, date: string): boolean {
  const [, named = date] = /challenge-(\d{4}-\d\d-\d\d)[^/\\]*$/.exec(file) ?? [];
  return named < date;
}

export const playerOf = ({ players: [{ name }] }: Summary): string => name;

/** Of one player's files for one day, the first to be finished counts, or else the last played. */
function countsBefore(a: Summary, b: Summary): boolean {
  if (a.finished !== b.finished) return a.finished;
  return a.finished ? a.updated < b.updated : a.updated > b.updated;
}

/** One attempt for each player and day, however many files there are. */
export function countedAttempts(games: readonly Summary[]): Summary[] {
  const counted = new Map<string, Summary>();
  for (const game of games.filter(({ challenge }) => challenge)) {
    const key = `${game.challenge} ${identity(playerOf(game))}`;
    const other = counted.get(key);
    if (!other || countsBefore(game, other)) counted.set(key, game);
  }
  return [...counted.values()];
}

export function attemptBy(
  games: readonly Summary[],
  date: string,
  player: string,
): Summary | undefined {
  return games.find(
    (game) => game.challenge === date && identity(playerOf(game)) === identity(player),
  );
}

/** A day's attempts, the finished ones first and best first, with their places counted from 1. */
export function ranking(
  games: readonly Summary[],
  date: string,
): { attempt: Summary; place?: number }[] {
  const attempts = games.filter(({ challenge }) => challenge === date);
  const score = ({ finished, players }: Summary): number => (finished ? players[0].score : -1);
  return attempts
    .sort((a, b) => score(b) - score(a))
    .map((attempt) => ({
      attempt,
      place: attempt.finished
        ? attempts.findIndex((other) => score(other) === score(attempt)) + 1
        : undefined,
    }));
}

/** The attempts with a day's highest score. */
export const dayWinners = (games: readonly Summary[], date: string): Summary[] =>
  ranking(games, date).flatMap(({ attempt, place }) => (place === 1 ? attempt : []));

function finishedBy(games: readonly Summary[], player: string): Summary[] {
  return games.filter((game) => game.finished && identity(playerOf(game)) === identity(player));
}

/**
 * How many days in a row a player has finished the challenge. If they haven't played today yet, the
 * count starts from yesterday.
 */
export function streakOf(
  games: readonly Summary[],
  player: string,
  days: (back: number) => string,
): number {
  const dates = new Set(finishedBy(games, player).map(({ challenge }) => challenge));
  const first = dates.has(days(0)) ? 0 : 1;
  let length = 0;
  while (dates.has(days(first + length))) length++;
  return length;
}

export interface WeekRow {
  readonly name: string;
  readonly played: number;
  readonly won: number;
  readonly points: number;
}

/** A row for each player who finished any of `games`, sorted by `wins` and then by points. */
export function weekRows(games: readonly Summary[], wins: readonly Summary[]): WeekRow[] {
  const rows = distinctNames(games.map(playerOf)).map((name) => {
    const own = finishedBy(games, name);
    const points = sum(own.map(({ players }) => players[0].score));
    return { name, played: own.length, won: finishedBy(wins, name).length, points };
  });
  return rows
    .filter(({ played }) => played > 0)
    .sort((a, b) => b.won - a.won || b.points - a.points);
}

/** How a finished attempt stands in its day. */
export interface Placing {
  /** Undefined if the attempt's file couldn't be read back. */
  readonly place: number | undefined;
  readonly of: number;
  /** Those who are still to play. */
  readonly waiting: readonly string[];
}

/** Whoever has played the challenge within this many days, or been asked to, is expected today. */
export const DAYS_EXPECTED = 14;

/**
 * The challenge's players, in alphabetical order: everyone who has played or been invited `since` a
 * date, and isn't excused.
 */
export function household(
  games: readonly Summary[],
  people: readonly Person[],
  since: string,
): string[] {
  const played = games.filter(({ challenge = '' }) => challenge >= since).map(playerOf);
  const asked = people.filter(({ invited = '' }) => invited >= since).map(({ name }) => name);
  const excused = people.filter(({ excused }) => excused).map(({ name }) => name);
  return distinctNames([...played.reverse(), ...asked])
    .filter((name) => indexOfName(excused, name) < 0)
    .sort((a, b) => (identity(a) < identity(b) ? -1 : 1));
}

/** Those of the `names` who have yet to finish a date's challenge. */
export const stillToPlay = (
  games: readonly Summary[],
  names: readonly string[],
  date: string,
): string[] => names.filter((name) => !attemptBy(games, date, name)?.finished);
