import { addFeats, type FeatTotals, featsOf, gamesBehind, seatIn } from '../core/feats.ts';
import type { Feats } from '../core/game.ts';
import type { Standing } from '../core/standings.ts';
import type { Summary } from '../core/summary.ts';
import type { Chore } from './binding.ts';
import { attempt, readBetweenKeys } from './disk.ts';
import { reviewerFor } from './review/moments.ts';
import { isRead, newStudy, type Study, studyChores } from './review/study.ts';
import { visit } from './screens.ts';
import type { At, Screen, Store } from './state.ts';

/** One player's records at one game, which fill in as their games are replayed. */
export interface Player {
  readonly standing: Standing;
  /** The study's games, and then those that can't be judged. */
  readonly games: readonly Summary[];
  readonly counted: number;
  readonly feats: FeatTotals;
  readonly study: Study;
}

/** A game that has been judged has its feats among its notes. Any other is replayed. */
async function count({ store, local, set }: At<Player>, signal: AbortSignal): Promise<void> {
  const { standing, games, counted, feats, study } = local;
  const { world, unsaved } = store.getState();

  function replayed(game: Summary): Feats {
    const save =
      unsaved.find(({ file }) => file === game.file) ??
      attempt(store, () => world.saves.open(game.file));
    return save ? featsOf(save, seatIn(game, standing.name)) : {};
  }

  const more = await readBetweenKeys(
    store,
    games.slice(counted),
    signal,
    (game, index) => study.notes[counted + index]?.feats ?? replayed(game),
  );
  set({ feats: addFeats(feats, more), counted: counted + more.length });
}

export const PLAYER: Screen<Player> = {
  name: 'player',
  closers: ['Enter'],
  keys: () => [],
  chores(at) {
    const { games, counted, study } = at.local;
    const counting: Chore = { id: `count ${counted}`, run: (signal) => count(at, signal) };
    const studying = studyChores(at.store, study, (changed) => at.set({ study: changed }));
    return [...(isRead(study) && counted < games.length ? [counting] : []), ...studying];
  },
};

export function openPlayer(store: Store, standing: Standing, games: readonly Summary[]): void {
  const own = gamesBehind(standing, games);
  const study = newStudy(store, standing.name, own);
  const others = own.filter(({ game }) => !reviewerFor(store, game));
  visit(store, PLAYER, {
    standing,
    games: [...study.games, ...others],
    counted: 0,
    feats: {},
    study,
  });
}
