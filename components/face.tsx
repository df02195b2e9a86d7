import type { ComponentType, ReactNode } from 'react';
import type { Screen, ScreenContext, StoreState } from '../src/store/state.ts';
import type { TableView } from '../src/store/table/spec.ts';
import type { GameTable } from '../src/store/table/table.ts';
import type { Words } from '../src/text/words.ts';

/** `news` is said whenever it changes, and `whole` only when the player asks for everything. */
export interface Narration {
  readonly news: readonly (string | false | undefined)[];
  readonly whole?: readonly string[];
}

/** How a screen looks, and how it sounds. */
export interface Face<Local = unknown> {
  readonly screen: Screen<Local>;
  draw(at: ScreenContext<Local>): ReactNode;
  narrate(at: ScreenContext<Local>): Narration;
}

export function face<Local>(
  screen: Screen<Local>,
  Drawn: ComponentType<{ at: ScreenContext<Local> }>,
  narrate: (at: ScreenContext<Local>) => Narration,
): Face<Local> {
  return { screen, draw: (at) => <Drawn at={at} />, narrate };
}

export interface TableProps<View, Cursor> {
  readonly sight: TableView<View>;
  readonly cursor: Cursor;
}

export type Settings = StoreState['settings'];

export function tableFace<View, Cursor>(
  { screen, sight }: GameTable<View, Cursor>,
  Drawn: ComponentType<TableProps<View, Cursor>>,
  narrate: (text: Words, table: TableProps<View, Cursor>, settings: Settings) => Narration,
): Face<Cursor> {
  const props = ({ store, local }: ScreenContext<Cursor>): TableProps<View, Cursor> => ({
    sight: sight(store, local),
    cursor: local,
  });
  return {
    screen,
    draw: (at) => <Drawn {...props(at)} />,
    narrate: (at) => narrate(at.text, props(at), at.store.getState().settings),
  };
}
