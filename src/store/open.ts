import type { Game } from '../core/game.ts';
import { type GameRecord, isOf, newRecord, replay, type Save } from '../core/record.ts';
import { type Summary, summarizeSave } from '../core/summary.ts';
import { commit, load } from './disk.ts';
import {
  notify,
  type Past,
  type Store,
  type StoreState,
  tableFor,
  today,
  wordsOf,
} from './state.ts';

/** The past position that the screen on show, or one under it, is looking at. */
export function pastOnShow({ shown, under }: StoreState): Past | undefined {
  return [...under, shown].map(({ screen, local }) => screen.past?.(local)).findLast(Boolean);
}

/** The open game, for a screen that is only ever shown over this kind. */
export function openGame<S extends object, M, V>(store: Store, game: Game<S, M, V>): Save<S, M, V> {
  const open = pastOnShow(store.getState())?.save ?? store.getState().open;
  if (!open || !isOf(open, game)) throw new Error(`No game of ${game.name} is open`);
  return open;
}

const arrival = (store: Store, save: Save, under: StoreState['under']): Partial<StoreState> => ({
  open: save,
  shown: tableFor(store, save.game).arrive(save),
  under,
  hint: false,
  lessons: [],
  hurry: false,
  challengeDate: save.record.challenge ?? store.getState().challengeDate,
});

export type Plan = Pick<GameRecord, 'players' | 'options'> &
  Partial<Pick<GameRecord, 'seed' | 'challenge' | 'series'>>;

export function startGame(
  store: Store,
  game: Game,
  plan: Plan,
  { name, under = [] }: { name?: string; under?: StoreState['under'] } = {},
): void {
  const { world } = store.getState();
  const now = world.now().toISOString();
  const dealt = newRecord(game, { ...plan, seed: plan.seed ?? world.newSeed() }, now);
  const record: GameRecord = {
    ...dealt,
    marks: plan.seed === undefined || plan.challenge ? [] : ['seed'],
  };
  const stem = `${now.slice(0, 19).replace(/:/g, '-')}-${game.name}-${world.newSeed().slice(0, 6)}`;
  const save = { ...replay(game, record), file: world.saves.pathOf(name ?? `${stem}.json`) };
  commit(store, save, arrival(store, save, under));
}

/** Shows a saved game over the screens `under` it. */
export function showGame(store: Store, file: string, under: StoreState['under'] = []): void {
  const save = load(store, file);
  if (!save) return;
  store.setState(arrival(store, save, under));
  const { challenge } = save.record;
  if (challenge && challenge < today(store) && !save.game.outcome(save.state).finished)
    notify(store, wordsOf(store).common.challenge.late);
}

/** The games on disk, with those in memory in place of their files. Newest first. */
export function withUnsaved(store: Store, games: readonly Summary[]): Summary[] {
  const held = store.getState().unsaved.map(summarizeSave).reverse();
  return [...held, ...games.filter(({ file }) => !held.some((game) => game.file === file))];
}
