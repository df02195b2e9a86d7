import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { handNumber } from '../../src/games/chinchon/rules/view.ts';
import {
  PAGES,
  publicSight,
  rowsIn,
  type SheetState,
} from '../../src/games/chinchon/table/sheet.ts';
import type { ScreenContext } from '../../src/store/state.ts';
import { namesOf } from '../../src/words/format.ts';
import { useRoom } from '../context.ts';
import { Page } from '../Page.tsx';
import { Tabs } from '../Tabs.tsx';
import { logLines } from './Log.tsx';
import { ScoreSheet } from './ScoreSheet.tsx';
import { useCardStyle } from './style.ts';

/** The score sheet of the match, and on a second page the log of this hand. */
export function Sheet({
  at: { store, text, local },
}: {
  at: ScreenContext<SheetState>;
}): ReactNode {
  const { page, scroll } = local;
  const room = useRoom();
  const sight = publicSight(store);
  const { view, players, badges } = sight;
  const rows = rowsIn(room);
  const [heading, ...turns] = logLines(text, sight, useCardStyle(view.options), 60);
  const end = Math.max(turns.length - scroll, rows);
  return (
    <Page
      title={text.games.chinchon.title}
      sight={sight}
      corner={text.chinchon.hand(handNumber(view))}
      alignItems="center"
    >
      <Tabs names={PAGES.map((each) => text.chinchon[each].title)} chosen={PAGES.indexOf(page)} />
      {page === 'sheet' ? (
        <ScoreSheet
          {...{ badges, rows, scroll }}
          names={namesOf(text, players)}
          lines={view.sheet}
          limit={view.options.limit}
          width={room.width}
        />
      ) : (
        <Box borderStyle="round" borderDimColor paddingX={1}>
          <Text>{[heading, ...turns.slice(end - rows, end)].join('\n')}</Text>
        </Box>
      )}
    </Page>
  );
}
