import { Box, type Key, useInput } from 'ink';
import { type ReactNode, useCallback } from 'react';
import { press } from '../src/store/keys.ts';
import { isTooSmall, type Screen, type Store } from '../src/store/state.ts';
import { ChinchonTable } from './chinchon/ChinchonTable.tsx';
import { Sheet } from './chinchon/Sheet.tsx';
import { StoreContext, useGame, useRoomy } from './context.ts';
import { DiceTable } from './dice/DiceTable.tsx';
import { Review } from './dice/Review.tsx';
import { Help } from './Help.tsx';
import { History } from './History.tsx';
import { Menu } from './Menu.tsx';
import { Narrator } from './narration/Narrator.tsx';
import { Settings } from './Settings.tsx';
import { Setup } from './Setup.tsx';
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

function drawn(screen: Screen): ReactNode {
  switch (screen.name) {
    case 'menu':
      return <Menu screen={screen} />;
    case 'setup':
      return <Setup screen={screen} />;
    case 'dice':
      return <DiceTable screen={screen} />;
    case 'chinchon':
      return <ChinchonTable screen={screen} />;
    case 'review':
      return <Review screen={screen} />;
    case 'sheet':
      return <Sheet screen={screen} />;
    case 'history':
      return <History screen={screen} />;
    case 'settings':
      return <Settings screen={screen} />;
    case 'help':
      return <Help screen={screen} />;
  }
}

function Stage({ say }: { say: (lines: string[]) => void }): ReactNode {
  const state = useGame((state) => state);
  const roomy = useRoomy();
  const [width, height] = roomy ? [100, 30] : [80, 24];
  const { screen, settings, window } = state;
  if (settings.screenReader) return <Narrator say={say} />;
  if (isTooSmall(state)) return <TooSmall />;
  return (
    <Box
      width={width}
      height={height}
      marginLeft={(window.columns - width) >> 1}
      marginTop={(window.rows - height) >> 1}
      borderStyle={roomy ? 'round' : undefined}
      borderDimColor
      paddingX={roomy ? 1 : 0}
    >
      {drawn(screen)}
    </Box>
  );
}

/** `say` appends plain lines to the terminal, for a screen reader. */
export function App({ store, say }: { store: Store; say: (lines: string[]) => void }): ReactNode {
  useInput(
    useCallback(
      (input, key) =>
        press(store, KEY_NAMES.find(([flag]) => key[flag])?.[1] ?? input.toLowerCase()),
      [store],
    ),
  );
  return (
    <StoreContext value={store}>
      <Stage say={say} />
    </StoreContext>
  );
}
