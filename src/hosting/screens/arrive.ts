// Takes a guest's store from the form for their name to their place at the table.

import { contextOf } from '../../store/screens.ts';
import { seatFor } from '../../store/setup/seat.ts';
import type { Store } from '../../store/state.ts';
import type { Place } from '../lobby/place.ts';
import type { Visit } from '../net/door.ts';
import type { Link } from '../net/link.ts';
import { createVisitor, type Visitor } from '../visitor.ts';
import { NAME_FORM, type NameFormState, tryName } from './name-form.ts';
import { sitDown } from './sit-down.ts';

/** `begin` enters under the name in the visit, or else asks for one. */
export function arrive(
  store: Store,
  at: Place,
  link: Link,
  visit: Visit,
): Visitor & { begin(): void } {
  const visitor = createVisitor(at, link, visit, {
    onWaiting: () => store.setState({}),
    sitDown: (place) => sitDown(store, place),
  });

  function begin(): void {
    const local: NameFormState = {
      ...visitor.place(),
      purpose: 'join',
      seat: seatFor(visitor.earlierName()),
      submit: visitor.submit,
    };
    const form = { screen: NAME_FORM, local };
    store.setState({ home: form, shown: form });
    if (visit.name) tryName(contextOf(store, form), visit.name);
  }

  return { ...visitor, begin };
}
