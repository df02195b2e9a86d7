// What the host tells a guest's page besides the drawing: its buttons, or its form for a name.

import { isOwnTurn } from '../live/table-view.ts';
import { buttonsOf } from '../store/buttons.ts';
import { contextIfShown } from '../store/screens.ts';
import { nameIn } from '../store/setup/seat.ts';
import type { Store } from '../store/state.ts';
import { gameAt, type Place, titleOf } from './lobby/place.ts';
import type { Link } from './net/link.ts';
import type { Controls, NameForm } from './net/messages.ts';
import { formRequest, NAME_FORM, seatAskedFor, seatsOnOffer } from './screens/name-form.ts';
import { hostingWords } from './words/words.ts';

function nameForm(store: Store): NameForm | undefined {
  const context = contextIfShown(store, NAME_FORM);
  if (!context) return undefined;
  const { text, local } = context;
  const { purpose } = local;
  const isAsking = seatAskedFor(local) !== undefined;
  const back = buttonsOf(store).find(({ presses }) => presses === 'Escape');
  return {
    game: titleOf(text, local.table),
    request: formRequest(text, local),
    isRefusal: local.refused !== undefined,
    label: hostingWords(text).nameForm.labels[purpose],
    usual: nameIn(local.seat) || (purpose === 'join' ? undefined : ''),
    submit: isAsking ? undefined : hostingWords(text).keys.submit[purpose][0],
    back: isAsking || purpose !== 'join' ? back?.name : undefined,
    emptySeats: seatsOnOffer(local),
  };
}

function controlsOf(store: Store, place: Place): Controls {
  const form = nameForm(store);
  const view = gameAt(place)?.view();
  const isAwaited = (seats: readonly number[]): boolean =>
    place.table.unseen().some((seat) => seats.includes(seat));
  return {
    lang: store.getState().settings.lang,
    isOwnTurn: view !== undefined && (isOwnTurn(view) || isAwaited(view.seats)),
    buttons: form ? [] : buttonsOf(store),
    form,
  };
}

/** From now on, sends the controls whenever they change. `guarded` catches any fault in that. */
export function reportControls(
  store: Store,
  place: () => Place,
  link: Link,
  guarded: (work: () => void) => void,
): void {
  let isDue = false;
  let sent = '';

  function send(): void {
    isDue = false;
    const controls = controlsOf(store, place());
    const json = JSON.stringify(controls);
    if (json !== sent) link.send({ type: 'controls', controls });
    sent = json;
  }

  store.subscribe(() => {
    // One key may change the store several times, and its frame should go out first.
    if (!isDue) setImmediate(() => guarded(send));
    isDue = true;
  });
}
