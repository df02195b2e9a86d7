import { type ReactNode, useEffect, useRef } from 'react';
import { isTyping } from '../../src/store/setup/screen.ts';
import { textOf } from '../../src/store/state.ts';
import { useGame, useGameStore } from '../context.ts';
import { workingKeys } from '../Footer.tsx';
import { NameInput } from '../NameInput.tsx';
import { narrate } from './screens.ts';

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
    const { news, whole } = narrate(store);
    const hints = workingKeys(store).map(({ shown, action }) => `${shown} ${action}`);
    const keyLine = `${textOf(store).common.keysTitle}: ${hints.join(', ').replace('↑↓', '↑ ↓').replace('←→', '← →')}.`;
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

  const { screen } = state;
  return (
    screen.name === 'setup' &&
    isTyping(screen) && <NameInput typed={screen.seats[screen.cursor].typed} />
  );
}

/** `news` is said whenever it changes, and `whole` only when the player asks for everything. */
export interface Narration {
  readonly news: readonly string[];
  readonly whole: readonly string[];
}
