import { Box } from 'ink';
import type { ReactNode } from 'react';
import { padEnd } from '../../src/core/text.ts';
import { type GameListState, gameRows } from '../../src/hosting/screens/game-list.ts';
import { isBetweenGames } from '../../src/hosting/table/hosted-table.ts';
import { hostingWords } from '../../src/hosting/words/words.ts';
import type { ScreenContext } from '../../src/store/state.ts';
import { wrap, wrapWithin } from '../../src/words/format.ts';
import { useRoom } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { ListRows } from '../Lists.tsx';
import { bold } from '../paint.ts';
import type { Narration } from '../renderer.tsx';
import { ScreenLayout } from '../ScreenLayout.tsx';

const WIDTH = 40;

/** Lines reserved under the list, for the chosen game's description and any warning. */
const BELOW = 7;

const warning = ({ text, local }: ScreenContext<GameListState>): string =>
  isBetweenGames(local.hostedTable.stage()) ? '' : hostingWords(text).gameList.setsAside;

export function GameList({ context }: { context: ScreenContext<GameListState> }): ReactNode {
  const { cursor } = context.local;
  const rows = gameRows(context);
  const height = useRoom().height - BELOW - 1;
  return (
    <ScreenLayout title={hostingWords(context.text).gameList.title} centered>
      {/* Rows that lie apart are easier to tap. */}
      <Box flexDirection="column" width={WIDTH} rowGap={Number(2 * rows.length - 1 <= height)}>
        <ListRows
          lines={rows.map(({ title }) => padEnd(title, WIDTH - 3))}
          {...{ cursor, height }}
        />
      </Box>
      <Box
        flexDirection="column"
        justifyContent="space-between"
        marginTop={1}
        paddingLeft={2}
        width={WIDTH}
        height={BELOW}
      >
        <Lines>{wrapWithin(rows[cursor].about, WIDTH - 2, 3)}</Lines>
        <Lines>{wrap(warning(context), WIDTH - 2).map((line) => bold(line))}</Lines>
      </Box>
    </ScreenLayout>
  );
}

export function narrateGameList(context: ScreenContext<GameListState>): Narration {
  const rows = gameRows(context);
  const { title, about } = rows[context.local.cursor];
  return {
    news: [hostingWords(context.text).gameList.title, warning(context), `${title}. ${about}`],
    whole: rows.map((row) => row.title),
  };
}
