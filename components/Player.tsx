import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { Player as Local } from '../src/store/player.ts';
import type { At } from '../src/store/state.ts';
import { featRows, featsTable } from '../src/text/feats.ts';
import { poolName } from '../src/text/options.ts';
import { Bar } from './Bar.tsx';
import { ACCENT } from './colors.ts';
import type { Narration } from './face.tsx';
import { Page } from './Page.tsx';

export function Player({ at: { text, local } }: { at: At<Local> }): ReactNode {
  const { standing, games, counted, feats } = local;
  const { history } = text.common;
  const [heading, ...rows] = featsTable(text, standing, feats);
  return (
    <Page
      title={poolName(text, standing)}
      corner={history.recordsTab}
      alignItems="center"
      justifyContent="center"
    >
      <Text>
        <Text bold>{standing.name}</Text> · {history.counted(counted)}{' '}
        {counted < games.length && <Bar share={counted / games.length} width={20} color={ACCENT} />}
      </Text>
      <Box flexDirection="column" borderStyle="round" borderDimColor paddingX={2} marginTop={1}>
        <Text dimColor>{heading}</Text>
        <Text>{rows.join('\n')}</Text>
      </Box>
    </Page>
  );
}

export function narratePlayer({
  text,
  local: { standing, games, counted, feats },
}: At<Local>): Narration {
  const { history } = text.common;
  if (counted < games.length) return { news: [history.reading] };
  const [labels, ...rows] = featRows(text, standing, feats);
  return {
    news: [
      `${standing.name}, ${poolName(text, standing)}. ${history.counted(counted)}.`,
      ...rows.map(
        ([name, first, second]) => `${name}. ${labels[1]}: ${first}. ${labels[2]}: ${second}.`,
      ),
    ],
  };
}
