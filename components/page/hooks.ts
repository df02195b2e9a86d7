// How the page's components read its store and its keyboard.

import { createContext, useContext, useEffect, useEffectEvent } from 'react';
import { useStore } from 'zustand';
import type { LobbyView } from '../../src/hosting/net/page-messages.ts';
import { hasSlipped } from '../../src/page/slips.ts';
import { type PageState, store } from '../../src/page/store.ts';
import { type Words, wordsIn } from '../../src/words/words.ts';

export const usePage = <Part>(part: (state: PageState) => Part): Part => useStore(store, part);

/** A keyboard works here too, but no sentence names a key. */
export const useText = (): Words => usePage(({ settings }) => wordsIn(settings.lang, true));

/** Only for a component that is shown once the guest is in. */
export const useLobby = (): LobbyView => usePage(({ view }) => view?.lobby) as LobbyView;

export const useIsOffline = (): boolean => usePage(({ trouble }) => trouble !== undefined);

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
  run: (key: string) => void,
  mayRepeat = false,
): void {
  const isInSheet = useContext(InSheet);
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const key = keys.find((each) => each.toLowerCase() === event.key?.toLowerCase());
    const isCovered = !isInSheet && store.getState().sheets.length > 0;
    if (!key || isCovered || isForTheBrowser(event)) return;
    event.preventDefault();
    if (mayRepeat ? !event.repeat : !hasSlipped(event)) run(key);
  });
  const hasKeys = keys.length > 0;
  useEffect(() => {
    if (!hasKeys) return;
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [hasKeys]);
}
