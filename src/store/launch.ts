import type { Game } from '../core/game.ts';
import { openChallenge } from './challenge.ts';
import { showGame } from './open.ts';
import { begin, type GameRequest, newSetup } from './setup/begin.ts';
import { SETUP } from './setup/setup.ts';
import { goBack, notify, openScreen, type Store } from './state.ts';

/** Where the command line asks to start. */
export type Launch =
  | { readonly at: 'menu' }
  | { readonly at: 'challenge'; readonly players?: readonly string[] }
  | { readonly at: 'save'; readonly file: string; readonly notice?: string }
  | ({ readonly at: 'game'; readonly game: Game } & GameRequest);

export function launch(store: Store, start: Launch): void {
  if (start.at === 'game') {
    const setup = newSetup(store, start.game, start);
    return start.players ? begin(store, setup, start) : openScreen(store, SETUP, setup);
  }
  goBack(store);
  if (start.at === 'challenge') openChallenge(store, start.players);
  if (start.at !== 'save') return;
  if (start.notice) notify(store, start.notice);
  showGame(store, start.file);
}
