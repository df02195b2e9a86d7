import { addFeats, type FeatTotals, gamesBehind } from '../core/feats.ts';
import type { Standing } from '../core/standings.ts';
import type { Summary } from '../core/summary.ts';
import { attempt } from './disk.ts';
import { visit } from './screens.ts';
import type { At, Screen, Store } from './state.ts';

/** One player's records at one game, which fill in as their games are replayed. */
export interface Player {
  readonly standing: Standing;
  /** Newest first. */
  readonly games: readonly Summary[];
  readonly counted: number;
  readonly feats: FeatTotals;
}

const GAMES_BETWEEN_KEYS = 10;

async function count({ store, local, set }: At<Player>, signal: AbortSignal): Promise<void> {
  const { world, unsaved } = store.getState();
  await world.wait(0, signal);
  const batch = local.games.slice(local.counted, local.counted + GAMES_BETWEEN_KEYS);
  const feats = batch
    .flatMap(
      ({ file }) =>
        unsaved.find((save) => save.file === file) ??
        attempt(store, () => world.saves.open(file)) ??
        [],
    )
    .reduce((totals, save) => addFeats(totals, local.standing.name, save), local.feats);
  set({ feats, counted: local.counted + batch.length });
}

export const PLAYER: Screen<Player> = {
  name: 'player',
  closers: ['Enter'],
  keys: () => [],
  chores(at) {
    const { games, counted } = at.local;
    return counted < games.length
      ? [{ id: `count ${counted}`, run: (signal) => count(at, signal) }]
      : [];
  },
};

export function openPlayer(store: Store, standing: Standing, games: readonly Summary[]): void {
  visit(store, PLAYER, { standing, games: gamesBehind(standing, games), counted: 0, feats: {} });
}
