// The stack of open screens.

import { type OpenScreen, type Screen, type ScreenContext, type Store, wordsOf } from './state.ts';
import type { TextField } from './text-field.ts';

function isOpen<Local>(open: OpenScreen, screen: Screen<Local>): open is OpenScreen<Local> {
  return open.screen === screen;
}

/** A screen's own state as it is now, whether it is on top or covered. */
export function localOf<Local>(store: Store, screen: Screen<Local>): Local | undefined {
  const { shown, under } = store.getState();
  return [...under, shown].find((open) => isOpen(open, screen))?.local;
}

export function contextOf<Local>(
  store: Store,
  { screen, local }: OpenScreen<Local>,
): ScreenContext<Local> {
  return {
    store,
    text: wordsOf(store),
    local,
    set(changes) {
      const updated = (open: OpenScreen): OpenScreen =>
        isOpen(open, screen) ? { screen, local: { ...open.local, ...changes } } : open;
      store.setState(({ shown, under }) => ({ shown: updated(shown), under: under.map(updated) }));
    },
  };
}

/** The context of a screen as it is now, if it is on top. For work that has had to wait. */
export function contextIfShown<Local>(
  store: Store,
  screen: Screen<Local>,
): ScreenContext<Local> | undefined {
  const { shown } = store.getState();
  return isOpen(shown, screen) ? contextOf(store, shown) : undefined;
}

/** Shows a screen over the present one, which Esc comes back to. */
export function openScreen<Local>(store: Store, screen: Screen<Local>, local: Local): void {
  store.setState(({ shown, under }) => ({ shown: { screen, local }, under: [...under, shown] }));
}

export function goBack(store: Store): void {
  const { under, home } = store.getState();
  const shown = under.at(-1) ?? home;
  store.setState({ shown, under: under.slice(0, -1) });
  shown.screen.refresh?.(contextOf(store, shown));
}

export function textFieldOf(store: Store, open = store.getState().shown): TextField | undefined {
  return open.screen.textField?.(contextOf(store, open));
}

/** What the notice line says while there is no notice. */
export function statusOf(store: Store): string {
  const { home, shown } = store.getState();
  return (
    home.screen.urgent?.(contextOf(store, home)) ||
    (shown.screen.status?.(contextOf(store, shown)) ?? '')
  );
}
