// Opens a table from the host's store: it listens, lets the guests in, and shows the lobby.

import type { ScreensByGame } from '../../components/renderer.tsx';
import type { Listen } from '../commands/options.ts';
import { causeOf } from '../storage/files.ts';
import { logFault } from '../storage/logs.ts';
import { goBack } from '../store/screens.ts';
import { notify, type Store, wordsOf } from '../store/state.ts';
import { Problem } from '../words/words.ts';
import { findTable, type Hosting } from './find-table.ts';
import { openGuestScreen } from './guest-screen.ts';
import { newCode } from './net/address.ts';
import { openDoor } from './net/door.ts';
import { type Listening, listen } from './net/listen.ts';
import { pageServer } from './net/page-server.ts';
import { HOST_LOBBY } from './screens/host-lobby.ts';
import { sitDown } from './screens/lobby.ts';
import { claimTable, forgetTable, releaseTable, storeTable } from './secrets.ts';
import { createHostedTable, type TableRecord } from './table/hosted-table.ts';
import { guestsWithToken, hasCode, hasRoom } from './visit.ts';
import { hostingWords } from './words/words.ts';

interface Machine {
  readonly home: string;
  readonly screensOf: ScreensByGame;
  /** From `--listen`. */
  readonly listen: Listen | undefined;
}

/** Throws a `Problem` if the table can't open. */
export async function openTable(store: Store, machine: Machine, wanted: Hosting): Promise<void> {
  const { home, screensOf } = machine;
  const { world, games, home: menu } = store.getState();
  const { id, game, record, slot, listen: before } = findTable(store, home, wanted);

  async function claimAndListen(): Promise<Listening> {
    if (!claimTable(home, id)) throw new Problem(({ common }) => common.disk.openElsewhere);
    return await listen(machine.listen, before);
  }
  const { server, where, origin } = await claimAndListen().catch((error) => {
    releaseTable(home, id);
    if (slot) world.autosave.close(slot);
    throw error;
  });
  // Ink listens to the process once for each screen, and Node would print a warning past ten.
  process.setMaxListeners(0);

  /** Why the table's latest record isn't on disk, if it isn't. */
  let unsaved: string | undefined;

  function remember(record: TableRecord): boolean {
    try {
      storeTable(home, { id, game, listen: where, updated: world.now().toISOString(), record });
      unsaved = undefined;
    } catch (error) {
      const text = wordsOf(store);
      const said = hostingWords(text).host.notRemembered(causeOf(text, error));
      // The change that is being reported would clear a notice that was shown at once.
      if (!unsaved) queueMicrotask(() => notify(store, said));
      unsaved = said;
    }
    return !unsaved;
  }
  const table = createHostedTable({ ...world, newCode, remember }, game, record, slot);

  const { think, assets, wait, now } = world;
  const onFault = (error: unknown): void => void logFault(error, home);
  const lent = { table, games, screensOf, onFault, world: { think, assets, wait, now } };
  server.on('request', pageServer(assets, onFault));
  const shutDoor = openDoor(server, {
    wait,
    now,
    onFault,
    hasCode: (visit) => hasCode(table, visit),
    hasToken: (visit) => guestsWithToken(table, visit).length > 0,
    hasRoom: (visit) => hasRoom(table, visit),
    open: (link, visit) => openGuestScreen(lent, link, visit),
  });

  /** Only a table with a game under way is worth coming back to. */
  function endTable(): void {
    const goesOn = table.stage() === 'playing';
    table.close();
    shutDoor(goesOn ? 'paused' : 'closed');
    if (!goesOn) forgetTable(home, id);
    releaseTable(home, id);
  }

  function goToMenu(): void {
    endTable();
    store.setState({ world, home: menu, under: [] });
    goBack(store);
  }

  function quit(): void {
    const goesOn = table.stage() === 'playing';
    endTable();
    world.quit(goesOn ? [unsaved ?? hostingWords(wordsOf(store)).host.toResume] : []);
  }

  const address = (): string => `${origin}/${table.code()}`;
  store.setState({ world: { ...world, quit } });
  sitDown(store, { screen: HOST_LOBBY, local: { table, address, close: goToMenu } });
}
