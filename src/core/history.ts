import { sum } from './lists.ts';
import { isPerson } from './players.ts';
import type { Mark } from './record.ts';

export type GameName = 'dice' | 'chinchon';

/** A saved game at a glance. */
export interface Summary {
  readonly file: string;
  readonly game: GameName;
  readonly finished: boolean;
  readonly players: readonly { readonly name: string; readonly score: number }[];
  readonly winners: readonly string[];
  readonly target?: number;
  readonly marks: readonly Mark[];
  readonly challenge?: string;
  readonly updated: string;
}

/** How one person has done at one game. */
export interface Standing {
  readonly name: string;
  readonly game: GameName;
  readonly games: number;
  readonly wins: number;
  /** Wins in a row, up to the latest game. */
  readonly streak: number;
  /** Of unmarked games: the highest dice score, or the lowest total that won a Chinchón match. */
  readonly best: number | null;
  readonly mean: number;
  /** Oldest first. */
  readonly recent: readonly number[];
}

interface Result {
  readonly score: number;
  readonly won: boolean;
  readonly marked: boolean;
}

const RECENT = 10;

function standingOf(name: string, game: GameName, newestFirst: readonly Result[]): Standing {
  const scores = newestFirst.map(({ score }) => score);
  const latestLoss = newestFirst.findIndex(({ won }) => !won);
  const ranked = newestFirst
    .filter(({ won, marked }) => !marked && (won || game === 'dice'))
    .map(({ score }) => score)
    .sort((a, b) => (game === 'dice' ? b - a : a - b));
  return {
    name,
    game,
    games: scores.length,
    wins: newestFirst.filter(({ won }) => won).length,
    streak: latestLoss < 0 ? scores.length : latestLoss,
    best: ranked[0] ?? null,
    mean: sum(scores) / scores.length,
    recent: scores.slice(0, RECENT).reverse(),
  };
}

/** Whoever played last comes first. `ana` and `Ana` are one person. */
export function standingsOf(newestFirst: readonly Summary[]): Standing[] {
  const people = new Map<string, { name: string; game: GameName; results: Result[] }>();
  for (const { game, finished, players, winners, marks } of newestFirst) {
    for (const { name, score } of players) {
      if (!finished || !isPerson(name)) continue;
      const key = `${game} ${name.toLowerCase()}`;
      const person = people.get(key) ?? { name, game, results: [] };
      person.results.push({ score, won: winners.includes(name), marked: marks.length > 0 });
      people.set(key, person);
    }
  }
  return [...people.values()].map(({ name, game, results }) => standingOf(name, game, results));
}
