// The screen of a guest who has run `join`, which the host draws for their terminal.

import { attach } from '../attach.tsx';
import { settingsOf } from '../core/settings.ts';
import { contextOf } from '../store/screens.ts';
import { seatFor } from '../store/setup/seat.ts';
import type { Store, StoreWorld } from '../store/state.ts';
import type { Device } from '../terminal/device.ts';
import { type GuestContext, guestSettings } from './guest-context.ts';
import { ownNames, type Place } from './lobby/place.ts';
import type { GuestScreen, Visit } from './net/door.ts';
import type { Link } from './net/link.ts';
import { screenSettings } from './net/messages.ts';
import { NAME_FORM, type NameFormState, tryName } from './screens/name-form.ts';
import { sitDown } from './screens/sit-down.ts';
import { createVisitor, type Visitor } from './visitor.ts';

function refuse(): never {
  throw new Error('A guest has no files');
}

/** A guest's store can't reach the host's disk, whatever its screens ask for. */
const NO_DISK: Omit<
  StoreWorld,
  keyof GuestContext['world'] | 'writeSettings' | 'arrival' | 'ring' | 'quit' | 'fail'
> = {
  saves: {
    pathOf: refuse,
    files: refuse,
    open: refuse,
    peek: refuse,
    write: refuse,
    remove: refuse,
    list: refuse,
    hasUnfinished: refuse,
    latest: refuse,
    claim: refuse,
    release: refuse,
    isOpenElsewhere: refuse,
  },
  autosave: {
    write: refuse,
    open: refuse,
    read: refuse,
    close: refuse,
    remove: refuse,
    unsaved: () => [],
    retry: () => true,
    subscribe: () => () => {},
  },
  reviews: { read: () => undefined, write() {}, solved: () => [], solve: refuse, remove: refuse },
  ruleFiles: { load: refuse, list: refuse, named: refuse, save: refuse, remove: refuse },
  host: refuse,
  log() {},
};

/** Takes a guest's store to their seat. `begin` uses the visit's name, or else asks for one. */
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

export function openGuestScreen(context: GuestContext, visit: Visit): GuestScreen {
  const { games, screensOf, world, link, fail } = context;
  let { size = { columns: 80, rows: 24 } } = visit;
  const device: Device = {
    size: () => size,
    write: (bytes) => link.send({ type: 'draw', bytes }),
    // The guest's own program sets its terminal's modes.
    setModes() {},
  };

  /** A guest keeps their own settings, so a change is sent to them. */
  function writeSettings(): void {
    const [name] = ownNames(visitor.place());
    const settings = screenSettings(games, settingsOf(store.getState().settings, name));
    link.send({ type: 'settings', settings });
  }

  const { store, run, input, resize, detach } = attach(device, {
    world: {
      ...NO_DISK,
      ...world,
      writeSettings,
      hasPlayedAtHost: context.learners.hasFinished,
      fail,
      quit: () => link.end('left'),
    },
    games,
    screensOf,
    settings: guestSettings(context, visit.settings),
    notice: '',
  });
  const visitor = arrive(store, context, link, visit);

  return {
    begin() {
      visitor.begin();
      run().catch(fail);
    },
    hasName: () => ownNames(visitor.place()).length > 0,
    receive(message) {
      if (message.type === 'input') input(message.input, message.arrival);
      if (message.type !== 'size') return;
      size = message.size;
      resize();
    },
    close(onPurpose) {
      visitor.leave(onPurpose);
      detach();
    },
  };
}
