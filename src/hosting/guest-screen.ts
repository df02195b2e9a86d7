// One guest's screen, which the host draws with a store and components like its own.

import type { ScreensByGame } from '../../components/renderer.tsx';
import { attach } from '../attach.tsx';
import { identity, indexOfName } from '../core/players.ts';
import { settingsOf } from '../core/settings.ts';
import type { World } from '../live/world.ts';
import { defaultSettings } from '../storage/settings.ts';
import { seatFor } from '../store/setup/seat.ts';
import type { StoreState, StoreWorld } from '../store/state.ts';
import type { Device } from '../terminal/device.ts';
import { digestOfSecret, isSameCode, newSecret } from './net/address.ts';
import type { GuestScreen, Visit } from './net/door.ts';
import type { Link } from './net/link.ts';
import { screenSettings } from './net/messages.ts';
import { ENTRANCE } from './screens/entrance.ts';
import { GUEST_LOBBY } from './screens/guest-lobby.ts';
import { sitDown } from './screens/lobby.ts';
import { type Guest, has, type NameRefusal, nameRefusal } from './table/guest-list.ts';
import type { HostedTable } from './table/hosted-table.ts';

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
  },
  autosave: {
    write: refuse,
    open: refuse,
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

/** The guests whose tokens have been shown. */
export function knownBy(table: HostedTable, { tokens }: Visit): Guest[] {
  const digests = tokens.map(digestOfSecret);
  return table.list().guests.filter(({ token }) => digests.includes(token));
}

export const returningAs = (
  table: HostedTable,
  visit: Visit,
  name = visit.name ?? '',
): Guest | undefined =>
  knownBy(table, visit).find((guest) => identity(guest.name) === identity(name));

export function openGuestScreen(lent: Lent, link: Link, visit: Visit): GuestScreen {
  const { games, screensOf } = lent;
  let { size } = visit;
  let ownName: string | undefined;
  let leave: ((onPurpose: boolean) => void) | undefined;

  function fail(error: unknown): void {
    lent.onFault(error);
    link.end('fault');
  }

  // A change is reported in the middle of someone else's move, which a fault here mustn't reach.
  const table: HostedTable = {
    ...lent.table,
    subscribe: (onChange) =>
      lent.table.subscribe((change) => {
        try {
          onChange(change);
        } catch (error) {
          fail(error);
        }
      }),
  };

  function writeSettings(): void {
    const settings = screenSettings(games, settingsOf(store.getState().settings, ownName));
    link.send({ type: 'settings', settings });
  }

  const device: Device = {
    size: () => size,
    write: (bytes) => link.send({ type: 'draw', bytes }),
    // The guest's own program sets its terminal's modes.
    setModes() {},
  };
  const { store, run, input, resize, detach } = attach(device, {
    world: { ...NO_DISK, ...lent.world, writeSettings, fail, quit: () => link.end('left') },
    games,
    screensOf,
    settings: { ...defaultSettings('en'), ...screenSettings(games, visit.settings) },
    notice: '',
  });

  function newGuest(typed: string): Guest {
    const { players } = table.list();
    const name = players[indexOfName(players, typed)] ?? typed;
    const token = newSecret();
    // The token goes out before the name is stored. The other way round, a host that was killed in
    // between would keep the name for a token that nobody has.
    link.send({ type: 'welcome', name, token });
    return { name, token: digestOfSecret(token) };
  }

  function enter(typed: string): NameRefusal | undefined {
    const returning = returningAs(table, visit, typed);
    // The code may have changed while the name was being typed.
    if (!returning && !isSameCode(visit.code, table.code())) return void link.end('wrongCode');
    const refusal = returning ? undefined : nameRefusal(table.list(), typed);
    if (refusal) return refusal;
    const guest = returning ?? newGuest(typed);
    const token = visit.tokens.find((each) => digestOfSecret(each) === guest.token);
    if (token) link.send({ type: 'welcome', name: guest.name, token });
    const depart = table.admit(guest, link.end);
    const standUp = sitDown(store, {
      screen: GUEST_LOBBY,
      local: { table, guest: guest.name, cursor: 0 },
    });
    ownName = guest.name;
    leave = (onPurpose) => {
      standUp();
      depart(onPurpose);
    };
    return undefined;
  }

  const { name } = visit;
  const why = name ? enter(name) : undefined;
  if (!leave) {
    const away = knownBy(table, visit).findLast((guest) => !has(table.list().present, guest.name));
    const local = {
      table,
      enter,
      seat: seatFor(away?.name),
      refused: name && why ? { name, why } : undefined,
    };
    const home = { screen: ENTRANCE, local };
    store.setState({ home, shown: home });
  }
  run().catch(fail);

  return {
    receive(message) {
      if (message.type === 'input') input(message.input, message.arrival);
      if (message.type !== 'size') return;
      size = message.size;
      resize();
    },
    close(onPurpose) {
      leave?.(onPurpose);
      detach();
    },
  };
}
