import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import type { State, Store } from '../src/store/state.ts';
import { TEXTS, type Text } from '../src/text/text.ts';

export const StoreContext = createContext<Store | undefined>(undefined);

export const useGameStore = (): Store => useContext(StoreContext) as Store;

/** Select what is stored and derive the rest in render: a fresh object here loops for ever. */
export function useGame<T>(select: (state: State) => T): T {
  return useStore(useGameStore(), select);
}

export const useText = (): Text => useGame(({ settings }) => TEXTS[settings.lang]);

/** A window with room to spare gets a wider and taller table. */
export const useRoomy = (): boolean =>
  useGame(({ window }) => window.columns >= 100 && window.rows >= 30);
