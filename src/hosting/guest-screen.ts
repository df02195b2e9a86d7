// One guest's screen, which the host draws with a store and components like its own.

import type { ScreensByGame } from '../../components/renderer.tsx';
import { attach } from '../attach.tsx';
import { cleanName, indexOfName, indexOfSpelling } from '../core/players.ts';
import { settingsOf } from '../core/settings.ts';
import type { World } from '../live/world.ts';
import { defaultSettings } from '../storage/settings.ts';
import { contextIfShown } from '../store/screens.ts';
import { seatFor } from '../store/setup/seat.ts';
import type { StoreState, StoreWorld } from '../store/state.ts';
import type { Device } from '../terminal/device.ts';
import { reportControls } from './controls.ts';
import { digestOfSecret } from './net/address.ts';
import type { GuestScreen, Visit } from './net/door.ts';
import type { Link } from './net/link.ts';
import { screenSettings } from './net/messages.ts';
import { ENTRANCE, type EntranceState, tryName } from './screens/entrance.ts';
import { GUEST_LOBBY } from './screens/guest-lobby.ts';
import { sitDown } from './screens/lobby.ts';
import { type Guest, has, type NameRefusal, nameRefusal, namesWith } from './table/guest-list.ts';
import type { HostedTable } from './table/hosted-table.ts';
import { guestsWithToken, hasCode, hasRoomFor } from './visit.ts';

/** What the host lends to every guest's screen. */
export interface Lent extends Pick<StoreState, 'games'> {
  readonly table: HostedTable;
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
  const { games, screensOf } = lent;
  const { browser } = visit;
  let { size } = visit;
  let guest: Guest | undefined;
  let leaveTable: ((onPurpose: boolean) => void) | undefined;
  let stopFollowing: (() => void) | undefined;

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
    const settings = screenSettings(games, settingsOf(store.getState().settings, guest?.name));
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

  /** A name as the table spells it, if it is one of this guest's own or a free seat's. */
  function asSpelt(typed: string): string {
    const own = guestsWithToken(table, visit).map(({ name }) => name);
    const names = [...own, ...namesWith(table.list(), 'free')];
    return names[indexOfSpelling(names, typed)] ?? names[indexOfName(names, typed)] ?? typed;
  }

  function enter(typed: string): NameRefusal | undefined {
    const name = asSpelt(typed);
    const returning = guestsWithToken(table, visit).find((each) => each.name === name);
    // The code may have changed while the name was being typed.
    if (!returning && !hasCode(table, visit)) return void link.end('wrongCode');
    if (!hasRoomFor(table, name)) return 'full';
    const refusal = returning ? undefined : nameRefusal(table.list(), name);
    if (refusal) return refusal;
    guest = returning ?? { name, digest: digestOfSecret(visit.token) };
    link.send({ type: 'welcome', name: guest.name });
    leaveTable = table.admit(guest, link.end);
    stopFollowing = sitDown(store, {
      screen: GUEST_LOBBY,
      local: { table, guest: guest.name, cursor: 0 },
    });
    return undefined;
  }

  function askForName(refused: EntranceState['refused']): void {
    const away = guestsWithToken(table, visit).findLast(
      ({ name }) => !has(table.list().present, name),
    );
    const entrance = {
      screen: ENTRANCE,
      local: { table, enter, seat: seatFor(away?.name), refused },
    };
    store.setState({ home: entrance, shown: entrance });
  }

  guarded(() => {
    if (browser) reportControls(store, () => ({ table, guest: guest?.name }), link, guarded);
    const { name } = visit;
    const why = name ? enter(name) : undefined;
    if (!guest) askForName(name && why ? { name, why } : undefined);
    run().catch(fail);
  });

  return {
    hasName: () => guest !== undefined,
    receive(message) {
      switch (message.type) {
        case 'input':
          return input(message.input, message.arrival);
        case 'button':
          return pressButton(message.name, message.arrival);
        case 'name': {
          const entrance = contextIfShown(store, ENTRANCE);
          return entrance && tryName(entrance, cleanName(message.typed).trimEnd());
        }
        case 'size':
          size = message.size;
          return resize();
      }
    },
    close(onPurpose) {
      stopFollowing?.();
      leaveTable?.(onPurpose);
      detach();
    },
  };
}
