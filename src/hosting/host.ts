// Opens a table from the host's store: it listens, lets the guests in, and shows the lobby.

import type { ScreensByGame } from '../../components/renderer.tsx';
import type { Listen } from '../commands/options.ts';
import { causeOf } from '../storage/files.ts';
import { logFault } from '../storage/logs.ts';
import { goBack } from '../store/screens.ts';
import { notify, type Store, wordsOf } from '../store/state.ts';
import { findTable, type Hosting } from './find-table.ts';
import { openGuestScreen } from './guest-screen.ts';
import { newCode, newSecret } from './net/address.ts';
import { openDoor } from './net/door.ts';
import { listen } from './net/listen.ts';
import { pageServer } from './net/page-server.ts';
import { HOST_LOBBY } from './screens/host-lobby.ts';
import { sitDown } from './screens/lobby.ts';
import { forgetTable, storeTable } from './secrets.ts';
import { has } from './table/guest-list.ts';
import { createHostedTable, type TableRecord } from './table/hosted-table.ts';
import { guestsWithToken, hasCode, returningAs } from './visit.ts';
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
  const { server, where, origin } = await listen(machine.listen, before);
  // Ink listens to the process once for each screen, and Node would print a warning past ten.
  process.setMaxListeners(0);

  function remember(record: TableRecord): void {
    try {
      storeTable(home, { id, game, listen: where, updated: world.now().toISOString(), record });
    } catch (error) {
      const text = wordsOf(store);
      // The change that is being reported would clear a notice that was shown at once.
      queueMicrotask(() =>
        notify(store, hostingWords(text).host.notRemembered(causeOf(text, error))),
      );
    }
  }
  const table = createHostedTable(
    { ...world, newSeed: newSecret, newCode, remember },
    game,
    record,
    slot,
  );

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
    hasSeat: (visit) => has(table.list().players, returningAs(table, visit)?.name ?? ''),
    open: (link, visit) => openGuestScreen(lent, link, visit),
  });

  /** Only a table with a game under way is worth coming back to. */
  function endTable(): void {
    const goesOn = table.stage() === 'playing';
    table.close();
    shutDoor(goesOn ? 'paused' : 'closed');
    if (!goesOn) forgetTable(home, id);
  }

  function goToMenu(): void {
    endTable();
    store.setState({ world, home: menu, under: [] });
    goBack(store);
  }

  function quit(): void {
    const goesOn = table.stage() === 'playing';
    endTable();
    world.quit(goesOn ? [hostingWords(wordsOf(store)).host.toResume] : []);
  }

  const address = (): string => `${origin}/${table.code()}`;
  store.setState({ world: { ...world, quit } });
  sitDown(store, { screen: HOST_LOBBY, local: { table, address, close: goToMenu } });
}
