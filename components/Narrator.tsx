import { type ReactNode, useEffect, useRef } from 'react';
import { workingKeys } from '../src/store/screen-keys.ts';
import { contextOf, statusOf } from '../src/store/screens.ts';
import { wordsOf } from '../src/store/state.ts';
import { useApp, useStoreState } from './context.ts';
import { rendererFor } from './screens.ts';

/**
 * The screen reader's version of the game. After each change it says what is new, and it draws
 * nothing.
 */
export function Narrator(): ReactNode {
  const { store, screensOf, say } = useApp();
  const state = useStoreState((state) => state);
  const heard = useRef({
    state: undefined as typeof state | undefined,
    lines: [] as readonly string[],
    keys: new Set<string>(),
  });

  useEffect(() => {
    const { state: before, lines, keys } = heard.current;
    const { shown } = store.getState();
    const { keysTitle, disk } = wordsOf(store).common;
    const context = contextOf(store, shown);
    const { news: told, whole = [] } = rendererFor(screensOf, shown.screen).narrate(context);
    const around = [shown.screen.mode?.(context), statusOf(store)];
    const news = [...told, ...around, state.notSaved && disk.notSaved].flatMap(
      (line) => line || [],
    );
    const readAll = before && before.readings !== state.readings;
    // Each key is told once on each screen, when it first works there.
    const onScreen = (key: string): string =>
      `${shown.screen.game?.name} ${shown.screen.name} ${key}`;
    const hints = workingKeys(store)
      .map(({ shown, action }) => `${shown} ${action}`)
      .filter((key) => readAll || !keys.has(onScreen(key)));
    const keyLine = `${keysTitle}: ${hints.join(', ').replaceAll('↑↓', '↑ ↓').replaceAll('←→', '← →')}.`;
    const noticed = before?.presses !== state.presses || before.notice !== state.notice;
    const fresh = readAll ? [...news, ...whole] : news.filter((line) => !lines.includes(line));
    say([noticed ? state.notice : '', ...fresh, hints.length > 0 ? keyLine : ''].filter(Boolean));
    for (const key of hints) keys.add(onScreen(key));
    heard.current = { state, lines: news, keys };
  }, [state, store, screensOf, say]);
  return null;
}
