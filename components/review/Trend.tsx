import { Box } from 'ink';
import type { ReactNode } from 'react';
import { range, sum } from '../../src/core/lists.ts';
import { judgedGames, type PlayerReviews } from '../../src/store/review/player-reviews.ts';
import { decimal, tabulate, wrap } from '../../src/words/format.ts';
import { percent } from '../../src/words/verdicts.ts';
import type { Words } from '../../src/words/words.ts';
import { useText } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { accent, bar, bold, dim } from '../paint.ts';
import { columnChart, SCALE_WIDTH } from './chart.ts';

interface Measured {
  readonly title: string;
  readonly about: string;
  /** One for each game judged, the oldest first. */
  readonly values: readonly number[];
  label(value: number): string;
}

function measure(text: Words, player: PlayerReviews): Measured {
  const { trend = 'errorRate' } = player.games[0].game;
  return {
    ...text.review.trend[trend],
    values: judgedGames(player)
      .flatMap((game) => game[trend] ?? [])
      .reverse(),
    label: (value) => (trend === 'errorRate' ? `${percent(text, value)}%` : value.toFixed(0)),
  };
}

/** A sentence that compares the mean of the later half of the games with the earlier half's. */
function change(text: Words, { values, label }: Measured): string {
  const half = values.length >> 1;
  const mean = (some: readonly number[]): string => label(sum(some) / half);
  return half > 0
    ? text.review.trend.change(mean(values.slice(0, half)), mean(values.slice(-half)))
    : '';
}

type Costliest = readonly { readonly name: string; readonly share: number }[];

const costRows = (text: Words, costliest: Costliest): string[][] =>
  costliest.map(({ name, share }) => [name, `${decimal(text, 100 * share, 0)}%`]);

interface Props {
  readonly player: PlayerReviews;
  readonly costliest: Costliest;
  readonly width: number;
  readonly height: number;
}

/** What a player gave up game by game, and the principles that cost them most. */
export function Trend({ player, costliest, width, height }: Props): ReactNode {
  const text = useText();
  const { trend } = text.review;
  const measured = measure(text, player);
  const { title, about, label } = measured;
  const values = measured.values.slice(SCALE_WIDTH - width);
  const [judged, games] = [judgedGames(player).length, player.games.length];
  const chart = {
    columns: values.map((value) => ({ value })),
    low: 0,
    high: Math.max(0.001, ...values),
    label,
  };
  const rows = tabulate(costRows(text, costliest), 'lr');
  const costs = rows.length > 0 ? [bold(trend.costliest), ...rows, dim(trend.toLessons)] : [];
  const lines = [
    bold(title),
    ...wrap(about, width).map((line) => dim(line)),
    ...columnChart(chart, accent, { width, height }),
    values.length > 0 ? dim(' '.repeat(SCALE_WIDTH) + trend.axis(values.length)) : '',
    change(text, measured),
    '',
    ...range(4).map((row) => costs[row] ?? ''),
    judged < games ? dim(`${bar(judged / games, 4, accent)} ${trend.judged(judged, games)}`) : '',
  ];
  return (
    <Box width={width} flexShrink={0}>
      <Lines>{lines}</Lines>
    </Box>
  );
}

/** The trend in words. It is spoken once every game has been judged, or earlier if asked for. */
export function spokenTrend(text: Words, player: PlayerReviews, costliest: Costliest): string[] {
  const { trend } = text.review;
  const measured = measure(text, player);
  const latest = measured.values.slice(-10).map(measured.label);
  return [
    `${trend.judged(judgedGames(player).length, player.games.length)}.`,
    `${measured.title}: ${latest.join(', ')}. ${change(text, measured)}`,
    `${trend.costliest}: ${
      costRows(text, costliest)
        .map((row) => row.join(' '))
        .join(', ') || text.common.none
    }.`,
  ];
}
