import { Box } from 'ink';
import type { ReactNode } from 'react';
import { sum } from '../../src/core/lists.ts';
import { isRead, judgedGames, type PlayerReviews } from '../../src/store/review/player-reviews.ts';
import { type PracticeState, unsolvedIn } from '../../src/store/review/practice.ts';
import type { ScreenContext } from '../../src/store/state.ts';
import { spokenCells, tabulate } from '../../src/words/format.ts';
import { useRoom } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { ListRows } from '../Lists.tsx';
import { accent, bar, dim } from '../paint.ts';
import type { Narration } from '../renderer.tsx';
import { ScreenLayout } from '../ScreenLayout.tsx';

/**
 * A player's row. The figures show as … until the cursor has been on it, since only then are their
 * games read.
 */
function cells(player: PlayerReviews): string[] {
  const { name, games } = player;
  const judged = judgedGames(player);
  const all = sum(judged.map(({ mistakes }) => mistakes.length));
  const left = sum(judged.map((game) => unsolvedIn(game).length));
  const figures = [String(left), String(all - left), `${judged.length}/${games.length}`];
  return [name, ...figures.map((figure) => (isRead(player) ? figure : '…'))];
}

function nobody({ text, local }: ScreenContext<PracticeState>): string {
  return local.players ? text.review.practice.noGames : text.common.history.reading;
}

export function Practice({ context }: { context: ScreenContext<PracticeState> }): ReactNode {
  const { text, local } = context;
  const { players = [], cursor } = local;
  const { practice, trend } = text.review;
  const rows = useRoom().height - 7;
  const [heading, ...lines] = tabulate([practice.columns, ...players.map(cells)], 'lrrr', 3);
  const [judged, games] = players[cursor]
    ? [judgedGames(players[cursor]).length, players[cursor].games.length]
    : [0, 0];
  return (
    <ScreenLayout title={text.common.menu.entries.practise[0]} centered>
      <Lines>{practice.about}</Lines>
      <Box flexDirection="column" marginY={1}>
        <Lines>{dim(lines.length > 0 ? `  ${heading}` : nobody(context))}</Lines>
        <ListRows lines={lines} cursor={cursor} height={rows} />
      </Box>
      <Box height={1}>
        {judged < games && (
          <Lines>{`${bar(judged / games, 20, accent)} ${trend.judged(judged, games)}`}</Lines>
        )}
      </Box>
    </ScreenLayout>
  );
}

export function narratePractice(context: ScreenContext<PracticeState>): Narration {
  const { columns, about } = context.text.review.practice;
  const player = context.local.players?.[context.local.cursor];
  if (!player) return { news: [about, nobody(context)] };
  const row = spokenCells(columns, cells(player));
  return {
    news: [about, judgedGames(player).length < player.games.length ? player.name : row],
    whole: [row],
  };
}
