// One connection's way to the table: it gives a name, may have to ask for a seat, and then sits down.

import { contextOf } from '../store/screens.ts';
import { seatFor } from '../store/setup/seat.ts';
import type { Store } from '../store/state.ts';
import { hasCode, hasRoomFor, ownGuests } from './admission.ts';
import { ownNames, type Place } from './lobby/place.ts';
import type { Visit } from './net/door.ts';
import type { Link } from './net/link.ts';
import { NAME_FORM, type NameFormState, tryName } from './screens/name-form.ts';
import { sitDown } from './screens/sit-down.ts';
import { entering, requestOf, withdrawing } from './table/arrivals.ts';
import { everyone, type Guest, isHere } from './table/guest-list.ts';
import { keptNames, lookalike, type NameRefusal } from './table/names.ts';

interface Visitor {
  place(): Place;
  /** Enters under the name in the visit, or else asks for one. */
  arrive(): void;
  leave(onPurpose: boolean): void;
}

export function createVisitor(
  store: Store,
  { table, addresses }: Place,
  link: Link,
  visit: Visit,
): Visitor {
  let device = table.newDevice();
  let isSeated = false;
  let isAsking = false;
  let welcomed = '';
  let disconnect: ((onPurpose: boolean) => void) | undefined;
  let standUp: (() => void) | undefined;
  const place = (): Place => ({ table, addresses, device });

  /** The guest that this visitor was before, if the name is theirs or was when they joined. */
  function returningAs(typed: string): Guest | undefined {
    const list = table.list();
    const own = ownGuests(table, visit);
    const name = lookalike(
      [...own.map((guest) => guest.name), ...everyone(list), ...keptNames(list)],
      typed,
    );
    return own.find((guest) =>
      name ? guest.name === name : guest.joinedAs && lookalike([guest.joinedAs], typed),
    );
  }

  function follow(): void {
    const [name] = ownNames(place());
    const wasAsking = isAsking;
    isAsking = requestOf(table.list(), device) !== undefined;
    if (!name) {
      if (isSeated) link.end('removed');
      else if (wasAsking && !isAsking) link.end('declined');
      else store.setState({});
      return;
    }
    if (name !== welcomed) link.send({ type: 'welcome', name });
    welcomed = name;
    if (isSeated) return;
    isSeated = true;
    disconnect = table.connect(device, () => link.end('replaced'));
    standUp = sitDown(store, place());
  }

  function submit(name: string): NameRefusal | undefined {
    const list = table.list();
    const returning = returningAs(name);
    // The code may have changed while the name was being typed.
    if (!returning && !hasCode(table, visit)) return void link.end('wrongCode');
    if (!hasRoomFor(list, returning?.name ?? lookalike(keptNames(list), name) ?? '')) return 'full';
    if (returning) {
      device = returning.device;
      return void follow();
    }
    const next = entering(list, { name, key: visit.proof.key, device });
    return typeof next === 'string' ? next : void table.setList(next);
  }

  const stopFollowing = table.subscribe(follow);

  return {
    place,
    arrive() {
      const away = ownGuests(table, visit).findLast((guest) => !isHere(table.list(), guest.name));
      const local: NameFormState = {
        ...place(),
        purpose: 'join',
        seat: seatFor(away?.name),
        submit,
      };
      const form = { screen: NAME_FORM, local };
      store.setState({ home: form, shown: form });
      if (visit.name) tryName(contextOf(store, form), visit.name);
    },
    leave(onPurpose) {
      stopFollowing();
      standUp?.();
      if (disconnect) disconnect(onPurpose);
      else if (isAsking) table.setList(withdrawing(table.list(), device));
    },
  };
}
