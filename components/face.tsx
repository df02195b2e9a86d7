import type { ComponentType, ReactNode } from 'react';
import type { At, Screen, State } from '../src/store/state.ts';
import type { Sight } from '../src/store/table/spec.ts';
import type { GameTable } from '../src/store/table/table.ts';
import type { Text } from '../src/text/text.ts';

/** `news` is said whenever it changes, and `whole` only when the player asks for everything. */
export interface Narration {
  readonly news: readonly (string | false | undefined)[];
  readonly whole?: readonly string[];
}

/** How a screen looks, and how it sounds. */
export interface Face<Local = unknown> {
  readonly screen: Screen<Local>;
  draw(at: At<Local>): ReactNode;
  narrate(at: At<Local>): Narration;
}

export function face<Local>(
  screen: Screen<Local>,
  Drawn: ComponentType<{ at: At<Local> }>,
  narrate: (at: At<Local>) => Narration,
): Face<Local> {
  return { screen, draw: (at) => <Drawn at={at} />, narrate };
}

export interface TableProps<View, Cursor> {
  readonly sight: Sight<View>;
  readonly cursor: Cursor;
}

export type Settings = State['settings'];

export function tableFace<View, Cursor>(
  { screen, sight }: GameTable<View, Cursor>,
  Drawn: ComponentType<TableProps<View, Cursor>>,
  narrate: (text: Text, table: TableProps<View, Cursor>, settings: Settings) => Narration,
): Face<Cursor> {
  const props = ({ store, local }: At<Cursor>): TableProps<View, Cursor> => ({
    sight: sight(store, local),
    cursor: local,
  });
  return {
    screen,
    draw: (at) => <Drawn {...props(at)} />,
    narrate: (at) => narrate(at.text, props(at), at.store.getState().settings),
  };
}
