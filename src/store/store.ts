import { createStore } from 'zustand/vanilla';
import type { Game } from '../core/game.ts';
import { animationChores } from './animation.ts';
import type { Chore } from './binding.ts';
import { openChallenge } from './challenge.ts';
import { showFile, watchSaving } from './disk.ts';
import { askWhoLearns } from './lessons/learner.ts';
import { openLessons, type Subject } from './lessons/lessons.ts';
import { MENU, NEW_MENU } from './menu.ts';
import { typedAheadChores } from './press.ts';
import { contextOf, goBack } from './screens.ts';
import { begin, newSetup } from './setup/begin.ts';
import { openSetup } from './setup/setup.ts';
import { type GameRequest, notify, type Store, type StoreState } from './state.ts';

function wantedChores(store: Store): Chore[] {
  const { shown, under, closed } = store.getState();
  if (closed) return [];
  return [
    ...[...under, shown].flatMap(
      (open) => open.screen.backgroundChores?.(contextOf(store, open)) ?? [],
    ),
    ...(shown.screen.chores?.(contextOf(store, shown)) ?? []),
    ...animationChores(store),
    ...typedAheadChores(store),
  ];
}

/**
 * After each change, starts the chores that are newly wanted and aborts those that no longer are.
 */
function runChores(store: Store): void {
  const running = new Map<Chore['id'], AbortController>();
  store.subscribe(() => {
    const chores = wantedChores(store);
    for (const [id, controller] of running) {
      if (chores.some((chore) => chore.id === id)) continue;
      running.delete(id);
      controller.abort('superseded');
    }
    for (const { id, run } of chores) {
      if (running.has(id)) continue;
      const controller = new AbortController();
      running.set(id, controller);
      run(controller.signal)?.catch(store.getState().world.fail);
    }
  });
}

export function createGameStore(
  given: Pick<StoreState, 'world' | 'games' | 'gameTableFor' | 'settings' | 'window' | 'notice'>,
): Store {
  const home = { screen: MENU, local: NEW_MENU };
  const store = createStore<StoreState>(() => ({
    ...given,
    shown: home,
    under: [],
    home,
    notSaved: false,
    challengeDate: undefined,
    animation: undefined,
    pressed: undefined,
    presses: 0,
    warned: undefined,
    readings: 0,
    typedAhead: [],
    closed: false,
  }));
  runChores(store);
  watchSaving(store);
  return store;
}

/** Where the command line asks to start. */
export type Launch =
  | { readonly at: 'menu' }
  | { readonly at: 'challenge'; readonly players?: readonly string[] }
  | ({ readonly at: 'lessons'; readonly name?: string } & Subject)
  | { readonly at: 'save'; readonly file: string; readonly notice?: string }
  | ({ readonly at: 'game'; readonly game: Game } & GameRequest);

export function launch(store: Store, start: Launch): void {
  if (start.at === 'game') {
    const setup = newSetup(store, start.game, start);
    return start.players ? begin(store, setup, start) : openSetup(store, setup);
  }
  goBack(store);
  if (start.at === 'challenge') openChallenge(store, start.players);
  if (start.at === 'lessons')
    return start.name ? openLessons(store, start.name, start) : askWhoLearns(store, start);
  if (start.at !== 'save') return;
  if (start.notice) notify(store, start.notice);
  showFile(store, start.file);
}
