import { Box } from 'ink';
import type { ReactNode } from 'react';
import { contextOf } from '../src/store/screens.ts';
import { isTooSmall } from '../src/store/state.ts';
import { layoutOf, NARROW, WIDE, type Window } from '../src/store/window.ts';
import { listOf, wrap } from '../src/words/format.ts';
import { AppContext, type AppProps, useApp, useRoom, useStoreState, useText } from './context.ts';
import { Lines } from './Lines.tsx';
import { Narrator } from './Narrator.tsx';
import { rendererFor } from './screens.ts';

function TooSmall(): ReactNode {
  const { shown, under, window, warned } = useStoreState((state) => state);
  const { tooSmall, escapeGoesBack, or, disk } = useText().common;
  const sizeOf = ({ columns, rows }: Window): string => `${columns}×${rows}`;
  const needed = listOf((shown.screen.wideOnly ? [WIDE] : [WIDE, NARROW]).map(sizeOf), or);
  const said = tooSmall(needed, sizeOf(window)) + (under.length > 0 ? ` ${escapeGoesBack}` : '');
  return (
    <Box width={window.columns}>
      <Lines>{wrap(warned === 'quitUnsaved' ? disk.quitUnsaved : said, window.columns)}</Lines>
    </Box>
  );
}

/** The screen on top, in the middle of the window. */
function Stage(): ReactNode {
  const { store, screensOf } = useApp();
  const state = useStoreState((state) => state);
  const { shown, window } = state;
  const room = useRoom();
  const { margin, noticeLines, footerLines } = layoutOf(window);
  const [width, height] = [room.width + 2 * margin, 1 + room.height + noticeLines + footerLines];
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

/** A terminal either draws or speaks. */
function Outputs(): ReactNode {
  return useStoreState(({ settings }) => settings.screenReader) ? <Narrator /> : <Stage />;
}

export function App(props: AppProps): ReactNode {
  return (
    <AppContext value={props}>
      <Outputs />
    </AppContext>
  );
}
