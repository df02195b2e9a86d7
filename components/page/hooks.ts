// How the page's components read its store and its keyboard.

import { createContext, useContext, useEffect, useEffectEvent, useState } from 'react';
import { useStore } from 'zustand';
import type { LobbyView } from '../../src/hosting/net/page-messages.ts';
import type { TableView } from '../../src/live/table-view.ts';
import { hasSlipped } from '../../src/page/slips.ts';
import { closeSheet, type PageState, shownGame, store } from '../../src/page/store.ts';
import { type Words, wordsIn } from '../../src/words/words.ts';

export const usePage = <Part>(part: (state: PageState) => Part): Part => useStore(store, part);

export const useText = (): Words => usePage(({ settings }) => wordsIn(settings.lang));

/** Only for components that are shown after the guest has joined, when there is a view. */
export const useLobby = (): LobbyView => usePage(({ view }) => view?.lobby) as LobbyView;

/** The table as it is now, for a game's own sheet. Any such sheet closes when the game changes. */
export const useTable = <View>(): TableView<View> =>
  usePage((state) => shownGame(state)?.table) as TableView<View>;

export const useIsOffline = (): boolean => usePage(({ trouble }) => trouble !== undefined);

/** Closes the sheet when the position changes, since its content is then out of date. */
export function useClosesOnAnyMove(): void {
  const now = usePage((state) => shownGame(state)?.positionId);
  const [opened] = useState(now);
  useEffect(() => (now === opened ? undefined : closeSheet()), [now, opened]);
}

/** Whether a move can be sent now. */
export const useMayPlay = (): boolean => usePage(({ trouble, sent }) => !trouble && !sent);

export const InSheet = createContext(false);

/** Whether a key is the browser's: a chord, text for a field, or a press of the focused control. */
function isForTheBrowser({
  key,
  ctrlKey,
  altKey,
  metaKey,
  target,
  defaultPrevented,
}: KeyboardEvent): boolean {
  const focused = target as Element;
  const pressesControl =
    key === ' ' ? focused.matches('button, input') : key === 'Enter' && focused.matches('button');
  return (
    ctrlKey ||
    altKey ||
    metaKey ||
    defaultPrevented ||
    pressesControl ||
    focused.matches('[type=text]')
  );
}

/**
 * Calls `run` for any of the keys, in either case, unless a sheet covers the component. A second
 * press within `SLIP` counts only with `mayRepeat`, and a held key never repeats.
 */
export function useKeys(
  keys: readonly string[],
  run: (key: string, event: KeyboardEvent) => void,
  mayRepeat = false,
): void {
  const isInSheet = useContext(InSheet);
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const key = keys.find((each) => each.toLowerCase() === event.key?.toLowerCase());
    const isCovered = !isInSheet && store.getState().sheets.length > 0;
    if (!key || isCovered || isForTheBrowser(event)) return;
    event.preventDefault();
    if (mayRepeat ? !event.repeat : !hasSlipped(event)) run(key, event);
  });
  const hasKeys = keys.length > 0;
  useEffect(() => {
    if (!hasKeys) return;
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [hasKeys]);
}
