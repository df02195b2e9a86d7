import { showsChances } from '../../dice/looks.ts';
import type { View } from '../../dice/view.ts';
import type { Binding } from '../binding.ts';
import { openScreen } from '../screens.ts';
import type { Screen, ScreenContext } from '../state.ts';
import type { TableView } from '../table/spec.ts';
import type { Cursor } from './cursor.ts';

/** The smallest window has room for this many cards beside the dice. */
export const CARDS_IN_VIEW = 4;

export interface AllCardsState {
  readonly sight: TableView<View>;
  readonly chances: readonly number[] | undefined;
}

/** Every seat's card, with the whole window to itself. */
export const ALL_CARDS: Screen<AllCardsState> = { name: 'cards', closers: ['t'], keys: () => [] };

export function allCardsKeys({
  store,
  text,
  sight,
  local: { outlook },
}: ScreenContext<Pick<Cursor, 'outlook'>> & { sight: TableView<View> }): Binding[] {
  if (sight.players.length <= CARDS_IN_VIEW) return [];
  const shown = showsChances(store.getState().settings) && !sight.finished;
  const chances = shown && typeof outlook === 'object' ? outlook.chances : undefined;
  return [
    {
      keys: ['t'],
      label: ['T', text.dice.keys.allCards],
      run: () => openScreen(store, ALL_CARDS, { sight, chances }),
    },
  ];
}
