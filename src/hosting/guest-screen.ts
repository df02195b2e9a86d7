// One guest's screen, which the host draws with a store and components like its own.

import type { ScreensByGame } from '../../components/renderer.tsx';
import { attach } from '../attach.tsx';
import { cleanName } from '../core/players.ts';
import { settingsOf } from '../core/settings.ts';
import type { World } from '../live/world.ts';
import { defaultSettings } from '../storage/settings.ts';
import { contextIfShown } from '../store/screens.ts';
import { isCutShort } from '../store/setup/seat.ts';
import type { StoreState, StoreWorld } from '../store/state.ts';
import type { Device } from '../terminal/device.ts';
import { reportControls } from './controls.ts';
import { ownNames, type Place } from './lobby/place.ts';
import type { GuestScreen, Visit } from './net/door.ts';
import type { Link } from './net/link.ts';
import { screenSettings } from './net/messages.ts';
import { NAME_FORM, seatAskedFor, tryName } from './screens/name-form.ts';
import type { HostedTable } from './table/hosted-table.ts';
import { createVisitor } from './visitor.ts';

/** What the host lends to every guest's screen. */
export interface Lent extends Pick<StoreState, 'games'>, Pick<Place, 'table' | 'addresses'> {
  readonly world: Pick<World, 'think' | 'assets' | 'wait' | 'now'>;
  readonly screensOf: ScreensByGame;
  /** Notes a fault of the program's own, which has ended a guest's screen. */
  onFault(error: unknown): void;
}

function refuse(): never {
  throw new Error('A guest has no files');
}

/** A guest's store can't reach the host's disk, whatever its screens ask for. */
const NO_DISK: Omit<
  StoreWorld,
  keyof Lent['world'] | 'writeSettings' | 'arrival' | 'ring' | 'quit' | 'fail'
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

export function openGuestScreen(lent: Lent, link: Link, visit: Visit): GuestScreen {
  const { games, screensOf, addresses } = lent;
  const { browser } = visit;
  let { size } = visit;

  function fail(error: unknown): void {
    lent.onFault(error);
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
  const table: HostedTable = {
    ...lent.table,
    subscribe: (onChange) => lent.table.subscribe((change) => guarded(() => onChange(change))),
  };

  function writeSettings(): void {
    const [name] = ownNames(visitor.place());
    const settings = screenSettings(games, settingsOf(store.getState().settings, name));
    link.send({ type: 'settings', settings });
  }

  const device: Device = {
    size: () => ({ ...size, browser }),
    write: (bytes) => link.send({ type: 'draw', bytes }),
    say: browser && ((lines) => lines.length > 0 && link.send({ type: 'say', lines })),
    // The guest's own program sets its terminal's modes.
    setModes() {},
  };
  const { store, run, input, pressButton, resize, detach } = attach(device, {
    world: { ...NO_DISK, ...lent.world, writeSettings, fail, quit: () => link.end('left') },
    games,
    screensOf,
    settings: { ...defaultSettings('en'), ...screenSettings(games, visit.settings) },
    notice: '',
  });

  const visitor = createVisitor(store, { table, addresses }, link, visit);

  /** The page's field for a name has changed or, if it `isDone`, has been sent. */
  function takeName(typed: string, isDone: boolean): void {
    const form = contextIfShown(store, NAME_FORM);
    if (!form || seatAskedFor(form.local)) return;
    const name = cleanName(typed).trimEnd();
    if (isDone) tryName(form, name);
    else form.set({ refused: isCutShort(typed, name) ? { name, why: 'long' } : undefined });
  }

  guarded(() => {
    if (browser) reportControls(store, visitor.place, link, guarded);
    visitor.arrive();
    run().catch(fail);
  });

  return {
    hasName: () => ownNames(visitor.place()).length > 0,
    receive(message) {
      switch (message.type) {
        case 'input':
          return input(message.input, message.arrival);
        case 'button':
          return pressButton(message.name, message.arrival);
        case 'name':
        case 'typing':
          return takeName(message.typed, message.type === 'name');
        case 'size':
          size = message.size;
          return resize();
      }
    },
    close(onPurpose) {
      visitor.leave(onPurpose);
      detach();
    },
  };
}
