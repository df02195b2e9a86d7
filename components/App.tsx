import { Box, type Key, useInput } from 'ink';
import { type ReactNode, useCallback } from 'react';
import { press } from '../src/store/press.ts';
import { contextOf, isTooSmall, type Store } from '../src/store/state.ts';
import { StoreContext, useGame, useGameStore, useRoom } from './context.ts';
import { Narrator } from './Narrator.tsx';
import { faceFor } from './screens.ts';
import { TooSmall } from './TooSmall.tsx';

const KEY_NAMES: [keyof Key, string][] = [
  ['return', 'Enter'],
  ['escape', 'Escape'],
  ['tab', 'Tab'],
  ['upArrow', 'Up'],
  ['downArrow', 'Down'],
  ['leftArrow', 'Left'],
  ['rightArrow', 'Right'],
  ['pageUp', 'PageUp'],
  ['pageDown', 'PageDown'],
  ['backspace', 'Backspace'],
  ['delete', 'Backspace'],
];

function Stage({ say }: { say: (lines: string[]) => void }): ReactNode {
  const store = useGameStore();
  const state = useGame((state) => state);
  const room = useRoom();
  const [width, height] = [room.width + 2, room.height + 3];
  const { shown, settings, window } = state;
  if (settings.screenReader) return <Narrator say={say} />;
  if (isTooSmall(state)) return <TooSmall />;
  return (
    <Box
      width={width}
      height={height}
      marginLeft={(window.columns - width) >> 1}
      marginTop={(window.rows - height) >> 1}
    >
      {faceFor(shown.screen).draw(contextOf(store, shown))}
    </Box>
  );
}

/** `say` appends plain lines to the terminal, for a screen reader. */
export function App({ store, say }: { store: Store; say: (lines: string[]) => void }): ReactNode {
  useInput(
    useCallback(
      (input, key) => {
        const text = input.normalize('NFKC').toLowerCase();
        // Pasted digits count one by one. Any other paste is text, and moves nothing.
        const keys = /^\d+$/.test(text) ? [...text] : [text];
        const name = KEY_NAMES.find(([flag]) => key[flag])?.[1];
        for (const each of name ? [name] : keys) press(store, each);
      },
      [store],
    ),
  );
  return (
    <StoreContext value={store}>
      <Stage say={say} />
    </StoreContext>
  );
}
