import type { Feats } from './game.ts';
import { identity } from './players.ts';
import type { Replayed } from './record.ts';
import { groupKey, groupOf, type PlayerStats } from './standings.ts';
import type { Summary } from './summary.ts';

/** One feat over many games: in how many it was counted, in how many it scored, and its sum. */
export interface FeatTotal {
  readonly games: number;
  readonly hits: number;
  readonly total: number;
}

export type FeatTotals = Readonly<Record<string, FeatTotal | undefined>>;

/** The finished games that a player's records are made of. */
export function gamesCountedIn(standing: PlayerStats, games: readonly Summary[]): Summary[] {
  const key = groupKey(standing, standing.name);
  return games.filter(
    (game) =>
      game.finished && game.players.some(({ name }) => groupKey(groupOf(game), name) === key),
  );
}

export const seatIn = ({ players }: Summary, name: string): number =>
  players.findIndex((player) => identity(player.name) === identity(name));

/** A game that ended before its scores were complete has none. */
export function featsOf({ game, state }: Replayed, seat: number): Feats {
  const { feats, sudden } = game.outcome(state);
  return (!sudden && feats[seat]) || {};
}

export function addFeats(before: FeatTotals, games: readonly Feats[]): FeatTotals {
  const totals = { ...before };
  for (const feats of games) {
    for (const [feat, value] of Object.entries(feats)) {
      const { games = 0, hits = 0, total = 0 } = totals[feat] ?? {};
      totals[feat] = { games: games + 1, hits: hits + Number(value > 0), total: total + value };
    }
  }
  return totals;
}
