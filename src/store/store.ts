import { createStore } from 'zustand/vanilla';
import { animationChores } from './animation.ts';
import type { Chore } from './binding.ts';
import { MENU } from './menu.ts';
import { dispatch, isBusy } from './press.ts';
import type { Store, StoreState } from './state.ts';
import { contextOf, showing } from './state.ts';

function typedAheadChores(store: Store): Chore[] {
  const state = store.getState();
  if (state.typedAhead.length === 0 || isBusy(state)) return [];
  const run = async (signal: AbortSignal): Promise<void> => {
    await state.world.wait(0, signal);
    const [next, ...typedAhead] = store.getState().typedAhead;
    store.setState({ typedAhead, notice: '', animation: undefined });
    dispatch(store, next);
  };
  return [{ id: `typed ahead ${state.typedAhead.length} ${state.presses}`, run }];
}

/** Keeps the chores that are running the same as those that the state calls for. */
function runChores(store: Store): void {
  const running = new Map<string, AbortController>();
  store.subscribe(() => {
    const { shown } = store.getState();
    const chores = [
      ...(shown.screen.chores?.(contextOf(store, shown)) ?? []),
      ...animationChores(store),
      ...typedAheadChores(store),
    ];
    for (const [id, controller] of running) {
      if (chores.some((chore) => chore.id === id)) continue;
      running.delete(id);
      controller.abort('superseded');
    }
    for (const { id, run } of chores) {
      if (running.has(id)) continue;
      const controller = new AbortController();
      running.set(id, controller);
      void run(controller.signal);
    }
  });
}

export function createGameStore(
  given: Pick<StoreState, 'world' | 'tables' | 'settings' | 'window' | 'notice'>,
): Store {
  const home = showing(MENU, { cursor: undefined, latest: undefined });
  const store = createStore<StoreState>(() => ({
    ...given,
    shown: home,
    under: [],
    home,
    open: undefined,
    unsaved: [],
    hint: false,
    lessons: [],
    hurry: false,
    challengeDate: undefined,
    animation: undefined,
    pressed: undefined,
    warned: undefined,
    presses: 0,
    readings: 0,
    typedAhead: [],
  }));
  runChores(store);
  return store;
}
