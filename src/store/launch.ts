import { openGame } from './games.ts';
import { menuScreen, openChallenge } from './menu.ts';
import { begin, type Request, setupScreen } from './setup/screen.ts';
import { notify, type Store, textOf } from './state.ts';

/** Where the command line asks to start. */
export type Launch =
  | { readonly at: 'menu' | 'challenge' }
  | { readonly at: 'save'; readonly file: string; readonly notice?: string }
  | ({ readonly at: 'dice' | 'chinchon' } & Request);

export function launch(store: Store, start: Launch): void {
  if (start.at === 'dice' || start.at === 'chinchon') {
    const screen = setupScreen(store, start.at, start);
    if (!start.players) return store.setState({ screen });
    if (start.players.length > 1 && start.options?.target !== undefined)
      notify(store, textOf(store).dice.noTarget);
    return begin(store, screen, false);
  }
  store.setState({ screen: menuScreen(store) });
  if (start.at === 'challenge') openChallenge(store);
  if (start.at !== 'save') return;
  if (start.notice) notify(store, start.notice);
  openGame(store, start.file);
}
