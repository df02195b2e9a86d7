// What the host tells a guest's page besides the drawing: its buttons, or its form for a name.

import { NAME_WIDTH } from '../core/players.ts';
import { isOwnTurn } from '../live/table-view.ts';
import { buttonsOf } from '../store/buttons.ts';
import { contextIfShown } from '../store/screens.ts';
import { nameIn } from '../store/setup/seat.ts';
import type { Store } from '../store/state.ts';
import type { Link } from './net/link.ts';
import type { Controls, NameForm } from './net/messages.ts';
import { ENTRANCE, entranceRequest, freeSeats } from './screens/entrance.ts';
import { gameAt, headingOf, type Place } from './screens/lobby.ts';

function nameForm(store: Store): NameForm | undefined {
  const context = contextIfShown(store, ENTRANCE);
  if (!context) return undefined;
  const { text, local } = context;
  return {
    game: headingOf(text, local).title,
    request: entranceRequest(text, local),
    isRefusal: local.refused !== undefined,
    usual: nameIn(local.seat),
    longest: NAME_WIDTH,
    freeSeats: freeSeats(local),
  };
}

/** `place` has no guest until they have given a name. */
function controlsOf(store: Store, place: Place): Controls {
  const form = nameForm(store);
  const view = place.guest === undefined ? undefined : gameAt(place)?.view();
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
