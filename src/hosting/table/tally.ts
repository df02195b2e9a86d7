import { distinctNames, indexOfName } from '../../core/players.ts';
import type { PlayedGame } from './guest-list.ts';

export interface TallyRow {
  readonly name: string;
  readonly played: number;
  readonly won: number;
}

/** The evening's finished games, and how each player has done in them, the most wins first. */
export interface Tally {
  readonly games: number;
  readonly rows: readonly TallyRow[];
}

export function tallyOf(games: readonly PlayedGame[]): Tally {
  // A table that was stored before there was a tally has a game whose players aren't known.
  const finished = games.filter(({ players, winners }) => winners && players.length > 0);
  const count = (name: string, among: 'players' | 'winners'): number =>
    finished.filter((game) => indexOfName(game[among] ?? [], name) >= 0).length;
  const rows = distinctNames([...new Set(finished.flatMap(({ players }) => players))]).map(
    (name) => ({
      name,
      played: count(name, 'players'),
      won: count(name, 'winners'),
    }),
  );
  return { games: finished.length, rows: rows.sort((a, b) => b.won - a.won) };
}
