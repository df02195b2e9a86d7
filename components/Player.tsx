import { Box } from 'ink';
import type { ReactNode } from 'react';
import { costliestIn, type PlayerState } from '../src/store/player.ts';
import { judgedGames } from '../src/store/review/player-reviews.ts';
import type { ScreenContext } from '../src/store/state.ts';
import { groupName, spokenCells } from '../src/words/format.ts';
import { featRows, featsGrid } from '../src/words/history.ts';
import { useRoom } from './context.ts';
import { Lines } from './Lines.tsx';
import { accent, bar, bold, dim } from './paint.ts';
import type { Narration } from './renderer.tsx';
import { spokenTrend, Trend } from './review/Trend.tsx';
import { ScreenLayout } from './ScreenLayout.tsx';

export function Player({ context }: { context: ScreenContext<PlayerState> }): ReactNode {
  const { text, local } = context;
  const { stats, games, counted, feats, reviews } = local;
  const { width, height } = useRoom();
  const { history } = text.common;
  const [heading, ...rows] = featsGrid(text, stats, feats);
  const hasFeats = stats.game.words(text).feats !== undefined;
  const progress = counted < games.length ? bar(counted / games.length, 20, accent) : '';
  return (
    <ScreenLayout title={groupName(text, stats)} corner={history.recordsTab} centered>
      <Lines>{`${bold(stats.name)} · ${history.counted(counted)} ${progress}`}</Lines>
      <Box columnGap={2} alignItems="flex-start" flexShrink={0}>
        {hasFeats && (
          <Box
            flexDirection="column"
            borderStyle="round"
            borderDimColor
            paddingX={1}
            flexShrink={0}
          >
            <Lines>{[dim(heading), ...rows]}</Lines>
          </Box>
        )}
        {reviews.games.length > 0 && (
          <Box marginTop={1}>
            <Trend
              player={reviews}
              costliest={costliestIn(context)}
              width={Math.min(width - 42, 80)}
              height={Math.min(height - 15, 16)}
            />
          </Box>
        )}
      </Box>
      <Lines>{dim(hasFeats && !stats.game.words(text).feats?.per ? history.scoreNote : ' ')}</Lines>
    </ScreenLayout>
  );
}

export function narratePlayer(context: ScreenContext<PlayerState>): Narration {
  const { text, local } = context;
  const { stats, games, counted, feats, reviews } = local;
  const { history } = text.common;
  if (counted < games.length) return { news: [history.reading] };
  const trend = reviews.games.length > 0 ? spokenTrend(text, reviews, costliestIn(context)) : [];
  const isJudged = judgedGames(reviews).length === reviews.games.length;
  const [[, ...labels], ...rows] = featRows(text, stats, feats);
  return {
    news: [
      `${stats.name}, ${groupName(text, stats)}. ${history.counted(counted)}.`,
      ...rows.map(([name, ...cells]) => `${name}. ${spokenCells(labels, cells)}`),
      ...(isJudged ? trend : []),
    ],
    whole: isJudged ? [] : trend,
  };
}
