// Each game's part of the page is fetched when a table first needs it.

import { nameHere, recall, remember } from './memory.ts';
import { fail, type GamePage, store } from './store.ts';

/** By the command that plays each game. `src/page.tsx` lists them. */
type GamePages = Readonly<Record<string, () => Promise<{ default: GamePage }>>>;

let listed: GamePages = {};

/** If it can't be fetched, the guest is offered a reload. */
export function fetchGame(name: string): void {
  if (name in store.getState().games) return;
  listed[name]?.().then(
    (page) => store.setState(({ games }) => ({ games: { ...games, [name]: page.default } })),
    fail,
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
