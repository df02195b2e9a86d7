import { createStore } from 'zustand/vanilla';
import { animationChore } from './animation.ts';
import type { Chore } from './binding.ts';
import { chinchonChore } from './chinchon/chore.ts';
import { diceChore } from './dice/chore.ts';
import { historyChore } from './history.ts';
import { dispatch, isBusy } from './keys.ts';
import { reviewChore } from './review.ts';
import type { State, Store } from './state.ts';

function screenChore(store: Store): Chore | undefined {
  const { screen } = store.getState();
  if (screen.name === 'dice') return diceChore(store, screen);
  if (screen.name === 'chinchon') return chinchonChore(store, screen);
  if (screen.name === 'review') return reviewChore(store, screen);
  return screen.name === 'history' ? historyChore(store, screen) : undefined;
}

function typedAheadChore(store: Store): Chore | undefined {
  const state = store.getState();
  if (state.typedAhead.length === 0 || isBusy(state)) return undefined;
  return {
    id: `typed ahead ${state.typedAhead.length} ${state.presses}`,
    async run(signal) {
      await state.world.wait(0, signal);
      const [key, ...typedAhead] = store.getState().typedAhead;
      store.setState({ typedAhead, notice: '', animation: undefined });
      dispatch(store, key);
    },
  };
}

/** Keeps the chores that are running the same as those that the state calls for. */
function runChores(store: Store): void {
  const running = new Map<string, AbortController>();
  store.subscribe(() => {
    const chores = [screenChore(store), animationChore(store), typedAheadChore(store)].filter(
      (chore) => chore !== undefined,
    );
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
  given: Pick<State, 'world' | 'settings' | 'window' | 'notice'>,
): Store {
  const store = createStore<State>(() => ({
    ...given,
    screen: { name: 'menu', cursor: 1, latest: undefined },
    under: [],
    animation: undefined,
    presses: 0,
    readings: 0,
    typedAhead: [],
    unsaved: undefined,
  }));
  runChores(store);
  return store;
}
