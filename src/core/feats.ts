import { identity } from './players.ts';
import type { Played } from './record.ts';
import { keyIn, poolOf, type Standing } from './standings.ts';
import type { Summary } from './summary.ts';

/** One feat over many games: in how many it was counted, in how many it scored, and its sum. */
export interface FeatTotal {
  readonly games: number;
  readonly hits: number;
  readonly total: number;
}

export type FeatTotals = Readonly<Record<string, FeatTotal | undefined>>;

/** The finished games that a player's records are made of. */
export function gamesBehind(standing: Standing, games: readonly Summary[]): Summary[] {
  const key = keyIn(standing, standing.name);
  return games.filter(
    (game) => game.finished && game.players.some(({ name }) => keyIn(poolOf(game), name) === key),
  );
}

export function addFeats(
  totals: FeatTotals,
  name: string,
  { game, record, state }: Played,
): FeatTotals {
  const seat = record.players.findIndex((player) => identity(player) === identity(name));
  const { feats, sudden } = game.outcome(state);
  const added = Object.entries((!sudden && feats[seat]) || {}).map(([feat, value]) => {
    const { games = 0, hits = 0, total = 0 } = totals[feat] ?? {};
    return [feat, { games: games + 1, hits: hits + Number(value > 0), total: total + value }];
  });
  return { ...totals, ...Object.fromEntries(added) };
}
