// One connection's way in: it gives a name, may have to ask for a seat, and then sits down.

import { hasCode, hasRoomFor, ownGuests } from './admission.ts';
import { ownNames, type Place } from './lobby/place.ts';
import type { Visit } from './net/door.ts';
import type { Link } from './net/link.ts';
import { entering, requestOf, withdrawing } from './table/arrivals.ts';
import { everyone, type Guest, isHere } from './table/guest-list.ts';
import { keptNames, lookalike, type NameRefusal } from './table/names.ts';

export interface Visitor {
  place(): Place;
  /** The name that they had here, if they have been and gone. */
  earlierName(): string | undefined;
  /** Enters under a name, or asks for its seat, or else says why not. */
  submit(name: string): NameRefusal | undefined;
  leave(onPurpose: boolean): void;
}

interface VisitorScreen {
  /** The table has changed, and the visitor is not yet at it. */
  onWaiting(): void;
  /** The visitor is in. It returns what to call when they go. */
  sitDown(place: Place): () => void;
}

export function createVisitor(
  { hostedTable, addresses }: Place,
  link: Link,
  visit: Visit,
  { onWaiting, sitDown }: VisitorScreen,
): Visitor {
  let device = hostedTable.newDevice();
  let isSeated = false;
  let isAsking = false;
  let welcomed = '';
  let disconnect: ((onPurpose: boolean) => void) | undefined;
  let standUp: (() => void) | undefined;
  const place = (): Place => ({ hostedTable, addresses, device });

  /** The guest that this visitor was before, if the name is theirs or was when they joined. */
  function returningAs(typed: string): Guest | undefined {
    const list = hostedTable.list();
    const own = ownGuests(hostedTable, visit);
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
    isAsking = requestOf(hostedTable.list(), device) !== undefined;
    if (!name) {
      if (isSeated) link.end('removed');
      else if (wasAsking && !isAsking) link.end('declined');
      else onWaiting();
      return;
    }
    if (name !== welcomed) link.send({ type: 'welcome', name });
    welcomed = name;
    if (isSeated) return;
    isSeated = true;
    disconnect = hostedTable.connect(device, () => link.end('replaced'));
    standUp = sitDown(place());
  }

  function submit(name: string): NameRefusal | undefined {
    const list = hostedTable.list();
    const returning = returningAs(name);
    // The code may have changed while the name was being typed.
    if (!returning && !hasCode(hostedTable, visit)) return void link.end('wrongCode');
    if (!hasRoomFor(list, returning?.name ?? lookalike(keptNames(list), name) ?? '')) return 'full';
    if (returning) {
      device = returning.device;
      return void follow();
    }
    const next = entering(list, { name, key: visit.proof.key, device });
    return typeof next === 'string' ? next : void hostedTable.setList(next);
  }

  const stopFollowing = hostedTable.subscribe(follow);

  return {
    place,
    earlierName: () =>
      ownGuests(hostedTable, visit).findLast((guest) => !isHere(hostedTable.list(), guest.name))
        ?.name,
    submit,
    leave(onPurpose) {
      stopFollowing();
      standUp?.();
      if (disconnect) disconnect(onPurpose);
      else if (isAsking) hostedTable.setList(withdrawing(hostedTable.list(), device));
    },
  };
}
