import type { Game } from '../core/game.ts';
import {
  type OpenScreen,
  type Screen,
  type ScreenContext,
  type Store,
  type Table,
  wordsOf,
} from './state.ts';

export function isShowing<Local>(
  shown: OpenScreen,
  screen: Screen<Local>,
): shown is OpenScreen<Local> {
  return shown.screen === screen;
}

/** Pairs a screen with its own kind of state, which the type checker then holds it to. */
export const showing = <Local>(screen: Screen<Local>, local: Local): OpenScreen<Local> => ({
  screen,
  local,
});

export function contextOf<Local>(
  store: Store,
  { screen, local }: OpenScreen<Local>,
): ScreenContext<Local> {
  return {
    store,
    text: wordsOf(store),
    local,
    set(changes) {
      const { shown } = store.getState();
      if (isShowing(shown, screen))
        store.setState({ shown: showing(screen, { ...shown.local, ...changes }) });
    },
  };
}

/** Shows a screen that Esc comes back from. */
export function openScreen<Local>(store: Store, screen: Screen<Local>, local: Local): void {
  store.setState(({ shown, under }) => ({
    shown: showing(screen, local),
    under: [...under, shown],
    hurry: false,
  }));
}

export function goBack(store: Store): void {
  const { under, home } = store.getState();
  const shown = under.at(-1) ?? home;
  store.setState({ shown, under: under.slice(0, -1), hurry: false });
  shown.screen.refresh?.(contextOf(store, shown));
}

export function tableFor(store: Store, game: Game): Table {
  const table = store.getState().tables.find((each) => each.game === game);
  if (!table) throw new Error(`${game.name} has no table`);
  return table;
}
