// The table's address and its QR code, for a latecomer, over whatever screen is open.

import type { Binding } from '../../store/binding.ts';
import { goBack, openScreen } from '../../store/screens.ts';
import { type Screen, type Store, wordsOf } from '../../store/state.ts';
import type { Place } from '../lobby/place.ts';
import { hostingWords } from '../words/words.ts';

export const INVITATION: Screen<Place> = {
  name: 'invitation',
  closeKeys: ['Enter'],
  keys: () => [],
};

/** Pressed again, it goes back. */
export function invitationKey(store: Store, place: Place): Binding {
  const isOpen = store.getState().shown.screen === INVITATION;
  return {
    keys: ['j'],
    label: isOpen ? undefined : ['J', hostingWords(wordsOf(store)).keys.invite],
    minor: true,
    run: () => (isOpen ? goBack(store) : openScreen(store, INVITATION, place)),
  };
}
