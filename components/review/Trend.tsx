import { Box } from 'ink';
import type { ReactNode } from 'react';
import { range, sum } from '../../src/core/lists.ts';
import { costByKind } from '../../src/core/verdict.ts';
import { judgedGames, type PlayerReviews } from '../../src/store/review/player-reviews.ts';
import { decimal, tabulate, wrap } from '../../src/words/format.ts';
import { percent } from '../../src/words/verdicts.ts';
import type { Words } from '../../src/words/words.ts';
import { useText } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { accent, bar, bold, dim } from '../paint.ts';
import { plotLines, SCALE_WIDTH } from './chart.ts';

/** Oldest first. */
const errorRates = (player: PlayerReviews): number[] =>
  judgedGames(player)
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

const costliest = (text: Words, player: PlayerReviews): string[][] =>
  costByKind(judgedGames(player))
    .slice(0, 3)
    .map(({ kind, share }) => [
      player.games[0].game.words(text).decisionKinds?.[kind] ?? kind,
      `${decimal(text, 100 * share, 0)}%`,
    ]);

interface Props {
  readonly player: PlayerReviews;
  readonly width: number;
  readonly height: number;
}

/** A player's error rate game by game, and the kinds of decision that cost them most. */
export function Trend({ player, width, height }: Props): ReactNode {
  const text = useText();
  const { trend } = text.review;
  const all = errorRates(player);
  const rates = all.slice(SCALE_WIDTH - width);
  const [judged, games] = [judgedGames(player).length, player.games.length];
  const chart = {
    columns: rates.map((value) => ({ value })),
    low: 0,
    high: Math.max(0.001, ...rates),
    label: (rate: number): string => `${percent(text, rate)}%`,
  };
  const kinds = costliest(text, player);
  const costs = kinds.length > 0 ? [bold(trend.costliest), ...tabulate(kinds, 'lr')] : [];
  const lines = [
    bold(trend.title),
    ...wrap(trend.about, width).map((line) => dim(line)),
    ...plotLines(chart, accent, [], { width, height }),
    rates.length > 0 ? dim(' '.repeat(SCALE_WIDTH) + trend.axis(rates.length)) : '',
    change(text, all),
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
export function spokenTrend(text: Words, player: PlayerReviews): string[] {
  const { trend } = text.review;
  const rates = errorRates(player);
  const latest = rates.slice(-10).map((rate) => `${percent(text, rate)}%`);
  return [
    `${trend.judged(judgedGames(player).length, player.games.length)}.`,
    `${trend.title}: ${latest.join(', ')}. ${change(text, rates)}`,
    `${trend.costliest}: ${
      costliest(text, player)
        .map((row) => row.join(' '))
        .join(', ') || text.common.none
    }.`,
  ];
}
