// The keys that sort a hand, and that move a card along it.

import { around, cycle } from '../../../core/lists.ts';
import { asSettings } from '../../../core/settings.ts';
import { type Binding, clicks, digits, stepOf } from '../../../store/binding.ts';
import { saveOwnSettings } from '../../../store/disk.ts';
import { notify } from '../../../store/state.ts';
import { without } from '../rules/cards.ts';
import { DISPLAY_OPTIONS, SORTS } from '../rules/options.ts';
import { isInPlay } from '../rules/view.ts';
import { chinchonWords } from '../words/words.ts';
import { type ChinchonContext, chosenCard, type Moving } from './cursor.ts';
import { cardsInOrder, sortFor } from './order.ts';

/** After cards have been moved, S first goes back to the player's usual sort. */
function sortKey({ store, text, table, arrange }: ChinchonContext): Binding {
  function run(): void {
    const isMoved = table.order.length > 0;
    const sort = cycle(SORTS, sortFor(store.getState().settings, table), isMoved ? 0 : 1);
    notify(store, chinchonWords(text).sorts[sort]);
    if (isMoved) arrange?.([]);
    else saveOwnSettings(store, table, asSettings(DISPLAY_OPTIONS, { sort }));
  }
  return { keys: ['s'], label: ['S', chinchonWords(text).keys.sort], minor: true, run };
}

/** ↑ picks up the chosen card. Until a card has been taken none is chosen, so it asks which. */
function startMovingKey({ store, text, table, cursor, set }: ChinchonContext): Binding {
  const chosen = chosenCard(table.view, cursor);
  const card = chosen ?? cardsInOrder(store.getState().settings, table)[0];
  return {
    keys: ['Up'],
    label: ['↑', chinchonWords(text).keys.move],
    run: () => set({ moving: { card, isHeld: chosen !== undefined } }),
  };
}

export function orderKeys(context: ChinchonContext): Binding[] {
  const { view } = context.table;
  if (!isInPlay(view) || view.hand.length === 0) return [];
  return [...(context.arrange ? [startMovingKey(context)] : []), sortKey(context)];
}

/** The table's only keys while a card is being moved, so that none of them can discard it. */
export function movingKeys(context: ChinchonContext, { card, isHeld }: Moving): Binding[] {
  const { store, text, table, set, arrange } = context;
  const { keys } = chinchonWords(text);
  const hand = cardsInOrder(store.getState().settings, table);
  const choose = (place: number, isHeld: boolean): void =>
    set({ moving: { card: hand[place], isHeld } });
  const carry = (place: number): void => arrange?.(without(hand, card).toSpliced(place, 0, card));
  const stop = (): void => set({ moving: undefined });
  const go = (place: number): void => (isHeld ? carry(place) : choose(place, false));
  const from = hand.indexOf(card);
  const enter: Binding = isHeld
    ? {
        keys: ['Enter', ' '],
        label: ['Enter', keys.putDown],
        run: stop,
      }
    : {
        keys: ['Enter', ' ', 'Up'],
        label: ['Enter', keys.pickUp],
        run: () => choose(from, true),
      };
  return [
    {
      keys: ['Left', 'Right'],
      label: [`←→ 1-${hand.length}`, isHeld ? keys.place : keys.card],
      click: false,
      run: (index) => go(around(from + stepOf(index), hand.length)),
    },
    { keys: digits(hand.length), run: go },
    enter,
    {
      keys: ['Escape', 'Down'],
      run: stop,
    },
    {
      keys: clicks('card', hand.length),
      run(place) {
        if (!isHeld) return choose(place, true);
        carry(place);
        stop();
      },
    },
  ];
}
