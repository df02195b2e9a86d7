// Opens a hosted table from the host's store: it listens, lets guests in, and shows the lobby.

import type { ScreensByGame } from '../../components/renderer.tsx';
import type { Listen } from '../commands/options.ts';
import { asSettings, savedOptions } from '../core/settings.ts';
import { causeOf } from '../storage/files.ts';
import { logFault } from '../storage/logs.ts';
import { saveSettings } from '../store/disk.ts';
import { learnersAt } from '../store/lessons/progress.ts';
import { goBack } from '../store/screens.ts';
import { notify, type Store, wordsOf } from '../store/state.ts';
import { Problem } from '../words/words.ts';
import { hasCode, hasRoom, ownGuests } from './admission.ts';
import { findHostedTable, type Hosting, peek } from './find-table.ts';
import { guestContext } from './guest-context.ts';
import { openGuestScreen } from './guest-screen.ts';
import { newCode } from './net/codes.ts';
import { openDoor } from './net/door.ts';
import { type Listening, listen } from './net/listen.ts';
import {
  followAddresses,
  localAddresses,
  type Networks,
  oneAddress,
  readNetworks,
} from './net/network.ts';
import { pageServer } from './net/page-server.ts';
import { openGuestPage, openTelevision } from './page/guest-page.ts';
import { sitDown } from './screens/sit-down.ts';
import { claimTable, forgetTable, releaseTable, storeTable } from './stored-tables.ts';
import { createHostedTable, type HostedRecord } from './table/hosted-table.ts';
import { hostingWords } from './words/words.ts';

interface Machine {
  readonly dataFolder: string;
  readonly screensOf: ScreensByGame;
  /** From `--listen`. */
  readonly listen: Listen | undefined;
}

const SCREENS = { terminal: openGuestScreen, guest: openGuestPage, television: openTelevision };

/** Reads the machine's networks, unless the hosted table listens on just one address. */
async function networksFor(host: string | undefined): Promise<Networks | undefined> {
  if (host && !['0.0.0.0', '::'].includes(host)) return undefined;
  const networks = await readNetworks();
  if (localAddresses(networks).length > 0) return networks;
  throw new Problem((text) => hostingWords(text).host.noNetwork);
}

/** Throws a `Problem` if the table can't open. */
export async function openHostedTable(
  store: Store,
  machine: Machine,
  wanted: Hosting,
): Promise<void> {
  const { dataFolder, screensOf } = machine;
  const { world, games, home: menu } = store.getState();
  const { think, assets, wait, now, newSeed } = world;
  const { id, record, slot, listen: before } = findHostedTable(store, dataFolder, wanted);

  async function claimAndListen(): Promise<Listening & { networks: Networks | undefined }> {
    if (!claimTable(dataFolder, id)) throw new Problem(({ common }) => common.disk.openElsewhere);
    const networks = await networksFor((machine.listen ?? before)?.host);
    return { networks, ...(await listen(machine.listen, before)) };
  }
  const { server, host, port, networks } = await claimAndListen().catch((error) => {
    releaseTable(dataFolder, id);
    if (slot) world.autosave.close(slot);
    throw error;
  });
  // Ink listens to the process once for each screen, and Node would print a warning past ten.
  process.setMaxListeners(0);

  /** Why the table's latest record isn't on disk, if it isn't. */
  let unsaved: string | undefined;
  let isClosed = false;

  function remember(record: HostedRecord): boolean {
    try {
      storeTable(dataFolder, {
        id,
        listen: { host, port },
        updated: now().toISOString(),
        isClosed,
        record,
      });
      unsaved = undefined;
    } catch (error) {
      const text = wordsOf(store);
      const said = hostingWords(text).host.notRemembered(causeOf(text, error));
      // Deferred, because the change that is being reported would clear the notice at once.
      if (!unsaved) queueMicrotask(() => notify(store, said));
      unsaved = said;
    }
    return !unsaved;
  }

  const hostedTable = createHostedTable(
    {
      ...world,
      newCode,
      remember,
      peek: (name) => peek(world, name),
      savedOptions: ({ options }) => savedOptions(store.getState().settings, options),
      savedRulesFor: (game) => world.ruleFiles.list(game).rules,
      saveOptions: (game, options) => saveSettings(store, asSettings(game.options, options)),
    },
    record,
    slot,
  );
  const closing = new AbortController();
  const addresses = networks
    ? followAddresses(networks, port, {
        wait,
        signal: closing.signal,
        read: readNetworks,
        onChange: hostedTable.refresh,
      })
    : oneAddress(host ?? '', port);

  const onFault = (error: unknown): void => void logFault(error, dataFolder);
  const shared = {
    hostedTable,
    addresses,
    games,
    screensOf,
    world: { think, assets, wait, now, newSeed },
    learners: learnersAt(store),
  };
  server.on('request', pageServer(assets, onFault));
  const shutDoor = openDoor(server, {
    wait,
    now,
    log: world.log,
    onFault,
    hasCode: (visit) => hasCode(hostedTable, visit),
    // A television displays the current code, so it must give that code, even with a known key.
    isKnown: (visit) => visit.page !== 'television' && ownGuests(hostedTable, visit).length > 0,
    hasRoom: (visit) => hasRoom(hostedTable, visit),
    open: (link, visit) =>
      SCREENS[visit.page ?? 'terminal'](guestContext(shared, link, onFault), visit),
  });

  /**
   * If a game is under way, guests are told `paused` and keep trying to reconnect. A hosted table
   * at which no game has begun is forgotten.
   */
  function endTable(): void {
    isClosed = hostedTable.stage() !== 'playing';
    const isUnused = hostedTable.stage() === 'saved' || hostedTable.list().games.length === 0;
    closing.abort();
    standUp();
    hostedTable.close();
    shutDoor(isClosed ? 'closed' : 'paused');
    if (isUnused) forgetTable(dataFolder, id);
    releaseTable(dataFolder, id);
  }

  function goToMenu(): void {
    endTable();
    store.setState({ world, home: menu, under: [] });
    goBack(store);
  }

  function quit(): void {
    endTable();
    world.quit(isClosed ? [] : [unsaved ?? hostingWords(wordsOf(store)).host.toResume]);
  }

  store.setState({ world: { ...world, quit } });
  const standUp = sitDown(store, { hostedTable, addresses, close: goToMenu });
}
