// Each game's part of the page is fetched when a table first needs it.

import { nameHere, recall, remember } from './memory.ts';
import { fail, type GamePage, store } from './store.ts';

/** By the command that plays each game. `src/page.tsx` lists them. */
type GamePages = Readonly<Record<string, () => Promise<{ default: GamePage }>>>;

let listed: GamePages = {};

/** In milliseconds. */
const RELOAD_PAUSE = 1000;

/**
 * A browser never tries a failed import again, so the page reloads once the host answers. It does
 * so only once, in case the fault is in the file and not in the network.
 */
function recoverFrom(error: unknown): void {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  setTimeout(async () => {
    if (store.getState().ending) return;
    const answer = await fetch(location.pathname).catch(() => undefined);
    if (!answer?.ok) recoverFrom(error);
    else if (load?.type === 'reload') fail(error);
    else location.reload();
  }, RELOAD_PAUSE);
}

export function fetchGame(name: string): void {
  if (name in store.getState().games) return;
  listed[name]?.().then(
    (page) => store.setState(({ games }) => ({ games: { ...games, [name]: page.default } })),
    recoverFrom,
  );
}

export function fetchGamesFrom(pages: GamePages): void {
  listed = pages;
  // Someone who comes back to a game needn't wait to be told which it is.
  if (nameHere()) fetchGame(recall().game ?? '');
  store.subscribe(({ view }, before) => {
    const game = view?.lobby.game;
    if (!game || game === before.view?.lobby.game) return;
    remember({ game });
    fetchGame(game);
  });
}
