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

/** Only for a component that is shown once the guest is in. */
export const useLobby = (): LobbyView => usePage(({ view }) => view?.lobby) as LobbyView;

/** The table as it is now, for a game's own sheet. Any such sheet closes when the game changes. */
export const useTable = <View>(): TableView<View> =>
  usePage((state) => shownGame(state)?.table) as TableView<View>;

export const useIsOffline = (): boolean => usePage(({ trouble }) => trouble !== undefined);

/** For a sheet that is about the position in which it was opened. */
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
 * Runs on any of the keys, unless a sheet covers the component. A letter is given in lower case.
 * Only a key that `mayRepeat` counts again within the time of a slip, and none while it is held.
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
