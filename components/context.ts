import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import { roomIn, type Store, type StoreState } from '../src/store/state.ts';
import type { Words } from '../src/text/words.ts';
import { TEXTS } from '../src/words/words.ts';

export const StoreContext = createContext<Store | undefined>(undefined);

export const useGameStore = (): Store => useContext(StoreContext) as Store;

/**
 * Select what is stored and derive the rest in render: a fresh object here loops for ever.
 * The open game is not on offer. A table is handed its `Sight`, which has no hidden cards.
 */
export function useGame<T>(select: (state: Omit<StoreState, 'open'>) => T): T {
  return useStore(useGameStore(), select);
}

export const useText = (): Words => useGame(({ settings }) => TEXTS[settings.lang]);

/** What a page has for its own: 78×21 at the least. */
export const useRoom = (): ReturnType<typeof roomIn> => roomIn(useGame(({ window }) => window));
