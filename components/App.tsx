import { Box } from 'ink';
import type { ReactNode } from 'react';
import { contextOf } from '../src/store/screens.ts';
import { isTooSmall } from '../src/store/state.ts';
import { AppContext, type AppProps, useApp, useRoom, useStoreState, useText } from './context.ts';
import { Lines } from './Lines.tsx';
import { Narrator } from './Narrator.tsx';
import { rendererFor } from './screens.ts';

function TooSmall(): ReactNode {
  const { columns, rows } = useStoreState(({ window }) => window);
  return (
    <Box width={columns}>
      <Lines>{useText().common.tooSmall(columns, rows)}</Lines>
    </Box>
  );
}

/** The screen on top, in the middle of the window. */
function Stage(): ReactNode {
  const { store, screensOf } = useApp();
  const state = useStoreState((state) => state);
  const room = useRoom();
  const [width, height] = [room.width + 2, room.height + 3];
  const { shown, settings, window } = state;
  if (settings.screenReader) return <Narrator />;
  if (isTooSmall(state)) return <TooSmall />;
  return (
    <Box
      width={width}
      height={height}
      marginLeft={(window.columns - width) >> 1}
      marginTop={(window.rows - height) >> 1}
    >
      {rendererFor(screensOf, shown.screen).draw(contextOf(store, shown))}
    </Box>
  );
}

export function App(props: AppProps): ReactNode {
  return (
    <AppContext value={props}>
      <Stage />
    </AppContext>
  );
}
