import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { PlayerState } from '../src/store/player.ts';
import { judgedGames } from '../src/store/review/study.ts';
import type { ScreenContext } from '../src/store/state.ts';
import { groupName } from '../src/words/format.ts';
import { featRows, featsTable } from '../src/words/history.ts';
import { Bar } from './Bar.tsx';
import { ACCENT } from './colors.ts';
import { useRoom } from './context.ts';
import type { Narration } from './face.tsx';
import { Page } from './Page.tsx';
import { spokenTrend, Trend } from './review/Trend.tsx';

export function Player({ at: { text, local } }: { at: ScreenContext<PlayerState> }): ReactNode {
  const { stats, games, counted, feats, reviews } = local;
  const { width, height } = useRoom();
  const { history } = text.common;
  const [heading, ...rows] = featsTable(text, stats, feats);
  return (
    <Page title={groupName(text, stats)} corner={history.recordsTab} centered>
      <Text>
        <Text bold>{stats.name}</Text> · {history.counted(counted)}{' '}
        {counted < games.length && <Bar share={counted / games.length} width={20} color={ACCENT} />}
      </Text>
      <Box columnGap={2} alignItems="flex-start" flexShrink={0}>
        <Box flexDirection="column" borderStyle="round" borderDimColor paddingX={1} flexShrink={0}>
          <Text dimColor>{heading}</Text>
          <Text>{rows.join('\n')}</Text>
        </Box>
        {reviews.games.length > 0 && (
          <Box marginTop={1}>
            <Trend
              study={reviews}
              width={Math.min(width - 42, 80)}
              height={Math.min(height - 15, 16)}
            />
          </Box>
        )}
      </Box>
      <Text dimColor>{text.games[stats.game].feats.per ? ' ' : history.scoreNote}</Text>
    </Page>
  );
}

export function narratePlayer({
  text,
  local: { stats, games, counted, feats, reviews },
}: ScreenContext<PlayerState>): Narration {
  const { history } = text.common;
  if (counted < games.length) return { news: [history.reading] };
  const trend = reviews.games.length > 0 ? spokenTrend(text, reviews) : [];
  const isJudged = judgedGames(reviews).length === reviews.games.length;
  const [labels, ...rows] = featRows(text, stats, feats);
  return {
    news: [
      `${stats.name}, ${groupName(text, stats)}. ${history.counted(counted)}.`,
      ...rows.map(
        ([name, first, second]) => `${name}. ${labels[1]}: ${first}. ${labels[2]}: ${second}.`,
      ),
      ...(isJudged ? trend : []),
    ],
    whole: isJudged ? [] : trend,
  };
}
