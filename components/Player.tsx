import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { Player as Local } from '../src/store/player.ts';
import { judgedGames } from '../src/store/review/study.ts';
import type { At } from '../src/store/state.ts';
import { featRows, featsTable } from '../src/text/feats.ts';
import { poolName } from '../src/text/options.ts';
import { Bar } from './Bar.tsx';
import { ACCENT } from './colors.ts';
import { useRoom } from './context.ts';
import type { Narration } from './face.tsx';
import { Page } from './Page.tsx';
import { spokenTrend, Trend } from './review/Trend.tsx';

export function Player({ at: { text, local } }: { at: At<Local> }): ReactNode {
  const { standing, games, counted, feats, study } = local;
  const { width, height } = useRoom();
  const { history } = text.common;
  const [heading, ...rows] = featsTable(text, standing, feats);
  return (
    <Page title={poolName(text, standing)} corner={history.recordsTab} centered>
      <Text>
        <Text bold>{standing.name}</Text> · {history.counted(counted)}{' '}
        {counted < games.length && <Bar share={counted / games.length} width={20} color={ACCENT} />}
      </Text>
      <Box columnGap={2} alignItems="flex-start" flexShrink={0}>
        <Box flexDirection="column" borderStyle="round" borderDimColor paddingX={1} flexShrink={0}>
          <Text dimColor>{heading}</Text>
          <Text>{rows.join('\n')}</Text>
        </Box>
        {study.games.length > 0 && (
          <Box marginTop={1}>
            <Trend
              study={study}
              width={Math.min(width - 42, 80)}
              height={Math.min(height - 15, 16)}
            />
          </Box>
        )}
      </Box>
      <Text dimColor>{text.games[standing.game].feats.per ? ' ' : history.scoreNote}</Text>
    </Page>
  );
}

export function narratePlayer({
  text,
  local: { standing, games, counted, feats, study },
}: At<Local>): Narration {
  const { history } = text.common;
  if (counted < games.length) return { news: [history.reading] };
  const trend = study.games.length > 0 ? spokenTrend(text, study) : [];
  const isJudged = judgedGames(study).length === study.games.length;
  const [labels, ...rows] = featRows(text, standing, feats);
  return {
    news: [
      `${standing.name}, ${poolName(text, standing)}. ${history.counted(counted)}.`,
      ...rows.map(
        ([name, first, second]) => `${name}. ${labels[1]}: ${first}. ${labels[2]}: ${second}.`,
      ),
      ...(isJudged ? trend : []),
    ],
    whole: isJudged ? [] : trend,
  };
}
