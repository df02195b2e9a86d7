import { identity } from './players.ts';
import { stream } from './random.ts';
import type { Summary } from './summary.ts';

/** The most names that can be asked to play in one go. */
export const MOST_INVITED = 12;

/** The same luck for everyone who plays on a date. */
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

/**
 * How many days in a row a player has finished the challenge, and has won it. If they haven't
 * played today yet, the count starts from yesterday.
 */
export function streaks(
  games: readonly Summary[],
  player: string,
  days: (back: number) => string,
): { played: number; won: number } {
  const own = games.filter(
    (game) => game.finished && identity(playerOf(game)) === identity(player),
  );
  const byDate = new Map(own.map((game) => [game.challenge, game]));
  const first = byDate.has(days(0)) ? 0 : 1;
  const run = (counts: (game?: Summary) => boolean): number => {
    let length = 0;
    while (counts(byDate.get(days(first + length)))) length++;
    return length;
  };
  return { played: run(Boolean), won: run((game) => Boolean(game?.winners.length)) };
}
