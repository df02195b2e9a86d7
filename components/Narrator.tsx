import { type ReactNode, useEffect, useRef } from 'react';
import { typing } from '../src/store/press.ts';
import { contextOf, wordsOf } from '../src/store/state.ts';
import { useGame, useGameStore } from './context.ts';
import { workingKeys } from './Footer.tsx';
import { NameInput } from './NameInput.tsx';
import { faceFor } from './screens.ts';

/** Plays in words: after each change it says what is new about the screen, and draws nothing. */
export function Narrator({ say }: { say: (lines: string[]) => void }): ReactNode {
  const store = useGameStore();
  const state = useGame((state) => state);
  const heard = useRef({
    state: undefined as typeof state | undefined,
    lines: [] as readonly string[],
    keys: new Set<string>(),
  });

  useEffect(() => {
    const { state: before, lines, keys } = heard.current;
    const { shown } = store.getState();
    const { keysTitle, disk } = wordsOf(store).common;
    const at = contextOf(store, shown);
    const { news: told, whole = [] } = faceFor(shown.screen).narrate(at);
    const around = [shown.screen.mode?.(at), shown.screen.status?.(at)];
    const news = [...told, ...around, state.unsaved.length > 0 && disk.notSaved].flatMap(
      (line) => line || [],
    );
    const hints = workingKeys(store).map(({ shown, action }) => `${shown} ${action}`);
    const keyLine = `${keysTitle}: ${hints.join(', ').replaceAll('↑↓', '↑ ↓').replaceAll('←→', '← →')}.`;
    const readAll = before && before.readings !== state.readings;
    const noticed = before?.presses !== state.presses || before.notice !== state.notice;
    const fresh = readAll ? [...news, ...whole] : news.filter((line) => !lines.includes(line));
    say(
      [noticed ? state.notice : '', ...fresh, readAll || !keys.has(keyLine) ? keyLine : ''].filter(
        Boolean,
      ),
    );
    heard.current = { state, lines: news, keys: keys.add(keyLine) };
  }, [state, store, say]);

  const name = typing(store);
  return name && <NameInput draft={name.draft} />;
}
