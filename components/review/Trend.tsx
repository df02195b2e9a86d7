import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { sum } from '../../src/core/lists.ts';
import { costByKind } from '../../src/core/verdict.ts';
import { judgedGames, type PlayerReviews } from '../../src/store/review/study.ts';
import type { Words } from '../../src/text/words.ts';
import { SCALE_WIDTH } from '../../src/words/chart.ts';
import { decimal, tabulate } from '../../src/words/format.ts';
import { kindName, percent } from '../../src/words/verdicts.ts';
import { Bar } from '../Bar.tsx';
import { ACCENT } from '../colors.ts';
import { useText } from '../context.ts';
import { Prose } from '../Prose.tsx';
import { Chart } from './Chart.tsx';

/** Oldest first. */
const errorRates = (study: PlayerReviews): number[] =>
  judgedGames(study)
    .flatMap(({ errorRate }) => errorRate ?? [])
    .reverse();

/** The later half of the games against the earlier. */
function change(text: Words, rates: readonly number[]): string {
  const half = rates.length >> 1;
  const mean = (some: readonly number[]): string => percent(text, sum(some) / half);
  return half > 0
    ? text.review.trend.change(mean(rates.slice(0, half)), mean(rates.slice(-half)))
    : '';
}

const costliest = (text: Words, study: PlayerReviews): string[][] =>
  costByKind(judgedGames(study))
    .slice(0, 3)
    .map(({ kind, share }) => [kindName(text, kind), `${decimal(text, 100 * share, 0)}%`]);

export function Trend({
  study,
  width,
  height,
}: {
  study: PlayerReviews;
  width: number;
  height: number;
}): ReactNode {
  const text = useText();
  const { trend } = text.review;
  const all = errorRates(study);
  const rates = all.slice(SCALE_WIDTH - width);
  const [judged, games] = [judgedGames(study).length, study.games.length];
  const course = {
    title: trend.title,
    axis: '',
    bars: rates.map((value) => ({ value })),
    low: 0,
    high: Math.max(0.001, ...rates),
    label: (rate: number): string => `${percent(text, rate)}%`,
  };
  const kinds = costliest(text, study);
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      <Text bold>{trend.title}</Text>
      <Prose dimColor width={width}>
        {trend.about}
      </Prose>
      <Box height={height} flexShrink={0}>
        <Chart course={course} color={ACCENT} width={width} height={height} footless />
      </Box>
      <Text dimColor>
        {rates.length > 0 ? ' '.repeat(SCALE_WIDTH) + trend.axis(rates.length) : ' '}
      </Text>
      <Text>{change(text, all) || ' '}</Text>
      <Box flexDirection="column" marginTop={1} height={4}>
        {kinds.length > 0 && <Text bold>{trend.costliest}</Text>}
        <Text>{tabulate(kinds, 'lr').join('\n')}</Text>
      </Box>
      <Box height={1}>
        {judged < games && (
          <Text dimColor>
            <Bar share={judged / games} width={4} color={ACCENT} /> {trend.judged(judged, games)}
          </Text>
        )}
      </Box>
    </Box>
  );
}

/** A screen reader hears it once every game has been judged, and before that on asking. */
export function spokenTrend(text: Words, study: PlayerReviews): string[] {
  const { trend } = text.review;
  const rates = errorRates(study);
  const latest = rates.slice(-10).map((rate) => `${percent(text, rate)}%`);
  return [
    `${trend.judged(judgedGames(study).length, study.games.length)}.`,
    `${trend.title}: ${latest.join(', ')}. ${change(text, rates)}`,
    `${trend.costliest}: ${
      costliest(text, study)
        .map((row) => row.join(' '))
        .join(', ') || text.common.none
    }.`,
  ];
}
