import { addFeats, type FeatTotals, gamesBehind } from '../core/feats.ts';
import type { Standing } from '../core/standings.ts';
import type { Summary } from '../core/summary.ts';
import type { Chore } from './binding.ts';
import { attempt } from './disk.ts';
import { newStudy, type Study, studyChores } from './review/study.ts';
import { visit } from './screens.ts';
import type { At, Screen, Store } from './state.ts';

/** One player's records at one game, which fill in as their games are replayed. */
export interface Player {
  readonly standing: Standing;
  /** Newest first. */
  readonly games: readonly Summary[];
  readonly counted: number;
  readonly feats: FeatTotals;
  readonly study: Study;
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
    const { games, counted, study } = at.local;
    const counting: Chore = { id: `count ${counted}`, run: (signal) => count(at, signal) };
    const studying = studyChores(at.store, study, (changed) => at.set({ study: changed }));
    return [...(counted < games.length ? [counting] : []), ...studying];
  },
};

export function openPlayer(store: Store, standing: Standing, games: readonly Summary[]): void {
  const own = gamesBehind(standing, games);
  visit(store, PLAYER, {
    standing,
    games: own,
    counted: 0,
    feats: {},
    study: newStudy(store, standing.name, own),
  });
}
