import { showsChances } from '../../dice/looks.ts';
import type { View } from '../../dice/view.ts';
import type { Binding } from '../binding.ts';
import { visit } from '../screens.ts';
import type { At, Screen } from '../state.ts';
import type { Sight } from '../table/spec.ts';
import type { Cursor } from './cursor.ts';

/** The smallest window has room for this many cards beside the dice. */
export const CARDS_IN_VIEW = 4;

export interface AllCards {
  readonly sight: Sight<View>;
  readonly chances: readonly number[] | undefined;
}

/** Every seat's card, with the whole window to itself. */
export const ALL_CARDS: Screen<AllCards> = { name: 'cards', closers: ['t'], keys: () => [] };

export function allCardsKeys({
  store,
  text,
  sight,
  local: { outlook },
}: At<Pick<Cursor, 'outlook'>> & { sight: Sight<View> }): Binding[] {
  if (sight.players.length <= CARDS_IN_VIEW) return [];
  const shown = showsChances(store.getState().settings) && !sight.finished;
  const chances = shown && typeof outlook === 'object' ? outlook.chances : undefined;
  return [
    {
      keys: ['t'],
      label: ['T', text.dice.keys.allCards],
      run: () => visit(store, ALL_CARDS, { sight, chances }),
    },
  ];
}
