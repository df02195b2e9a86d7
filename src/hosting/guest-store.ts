// What the host gives each guest: the table and, for a terminal, a store and components like its own.

import type { ScreensByGame } from '../../components/renderer.tsx';
import { type Attachment, attach } from '../attach.tsx';
import { type OwnSettings, type Settings, settingsOf } from '../core/settings.ts';
import type { World } from '../live/world.ts';
import { defaultSettings } from '../storage/settings.ts';
import type { StoreState, StoreWorld } from '../store/state.ts';
import type { Device } from '../terminal/device.ts';
import { ownNames, type Place } from './lobby/place.ts';
import type { Link } from './net/link.ts';
import { screenSettings } from './net/messages.ts';

export interface SharedByGuests
  extends Pick<StoreState, 'games'>,
    Pick<Place, 'table' | 'addresses'> {
  readonly world: Pick<World, 'think' | 'assets' | 'wait' | 'now'>;
  readonly screensOf: ScreensByGame;
}

/** A fault in one guest's screen ends their connection, and nobody else's. */
export interface GuestContext extends SharedByGuests {
  readonly link: Link;
  fail(error: unknown): void;
  guarded(work: () => void): void;
}

export function guestContext(
  shared: SharedByGuests,
  link: Link,
  onFault: (error: unknown) => void,
): GuestContext {
  function fail(error: unknown): void {
    onFault(error);
    link.end('fault');
  }

  function guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      fail(error);
    }
  }

  // A change is reported in the middle of someone else's move, which a fault here mustn't reach.
  const subscribe: SharedByGuests['table']['subscribe'] = (onChange) =>
    shared.table.subscribe((change) => guarded(() => onChange(change)));
  return { ...shared, table: { ...shared.table, subscribe }, link, fail, guarded };
}

/** The settings that a guest has sent, with the usual ones for the rest. */
export const guestSettings = ({ games }: SharedByGuests, sent: unknown): Settings => ({
  ...defaultSettings('en'),
  ...screenSettings(games, sent),
});

function refuse(): never {
  throw new Error('A guest has no files');
}

/** A guest's store can't reach the host's disk, whatever its screens ask for. */
const NO_DISK: Omit<
  StoreWorld,
  keyof SharedByGuests['world'] | 'writeSettings' | 'arrival' | 'ring' | 'quit' | 'fail'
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
  newSeed: refuse,
  host: refuse,
  log() {},
};

interface Guest {
  readonly settings: Settings;
  place(): Place;
  /** A key has changed their settings, which they keep for themselves. */
  onSettings(settings: OwnSettings): void;
}

export function attachGuest(
  { games, screensOf, world, link, fail }: GuestContext,
  device: Device,
  { settings, place, onSettings }: Guest,
): Attachment {
  function writeSettings(): void {
    const [name] = ownNames(place());
    onSettings(screenSettings(games, settingsOf(attached.store.getState().settings, name)));
  }

  const attached = attach(device, {
    world: { ...NO_DISK, ...world, writeSettings, fail, quit: () => link.end('left') },
    games,
    screensOf,
    settings,
    notice: '',
  });
  return attached;
}
