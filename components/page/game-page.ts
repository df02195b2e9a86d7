import { type ComponentType, createContext } from 'react';
import type { GameView } from '../../src/hosting/net/page-messages.ts';
import type { Table } from '../../src/store/state.ts';

/** A game's part of the page. `src/page.tsx` lists them. */
export interface GamePage extends Pick<Table, 'notes'> {
  /** The command that plays the game. */
  readonly name: string;
  /** Its table and its result. The `game` is always one of its own. */
  readonly Table: ComponentType<{ game: GameView<never> }>;
}

export const GamePages = createContext<readonly GamePage[]>([]);
