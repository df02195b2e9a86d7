import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import type { Store, StoreState } from '../src/store/state.ts';
import { type Room, roomIn } from '../src/store/window.ts';
import { type Words, wordsIn } from '../src/words/words.ts';
import type { Regions } from './regions.ts';
import type { ScreensByGame } from './renderer.tsx';

/** What the components of one terminal share. */
export interface AppProps {
  readonly store: Store;
  readonly regions: Regions;
  readonly screensOf: ScreensByGame;
  /** Appends plain lines to the terminal, for a screen reader. */
  say(lines: string[]): void;
}

export const AppContext = createContext<AppProps | undefined>(undefined);

export const useApp = (): AppProps => useContext(AppContext) as AppProps;

/**
 * Select only what is stored, and derive the rest in render. A fresh object here would loop for
 * ever.
 */
export function useStoreState<T>(select: (state: StoreState) => T): T {
  return useStore(useApp().store, select);
}

export const useText = (): Words => useStoreState(({ settings }) => wordsIn(settings.lang));

/** The room for a screen's content: at least 78×21 or, in the narrow layout, 40×25. */
export const useRoom = (): Room => roomIn(useStoreState(({ window }) => window));
