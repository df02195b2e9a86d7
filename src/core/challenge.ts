import { identity } from './players.ts';
import { stream } from './random.ts';
import type { Summary } from './summary.ts';

/** The most names that can be asked to play in one go. */
export const HOUSEHOLD = 12;

/** The same luck for everyone who plays on a date. */
export const challengeSeed = (date: string): string => `challenge ${date}`;

/** The day's first attempt has the plain name, and each later one a name that only its player gets. */
export function challengeFile(date: string, player?: string): string {
  const tag = player && stream(identity(player), 'challenge')(0, 2 ** 30).toString(36);
  return `challenge-${date}${tag ? `-${tag}` : ''}.json`;
}

export const playerOf = ({ players: [{ name }] }: Summary): string => name;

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

/** Days in a row that a player has finished the challenge, and has won it. Today may be still to come. */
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
