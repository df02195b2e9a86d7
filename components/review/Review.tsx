// The summary of one seat's review: the verdict, the chart, and the mistakes.

import { Box } from 'ink';
import type { ReactNode } from 'react';
import { summarizeSave } from '../../src/core/summary.ts';
import { ellipsize, padEnd } from '../../src/core/text.ts';
import { tableView } from '../../src/live/table-view.ts';
import { isJudged, mistakesIn, reviewSentences } from '../../src/store/review/judge.ts';
import type { ReviewProps } from '../../src/store/review/review.ts';
import { isNarrow, type Room } from '../../src/store/window.ts';
import { type GameChart, spokenChart } from '../../src/words/chart.ts';
import {
  firstToFit,
  nameOf,
  spokenCells,
  tabulate,
  widestOf,
  wrap,
} from '../../src/words/format.ts';
import { gameName } from '../../src/words/history.ts';
import { shortNames } from '../../src/words/names.ts';
import { GRADE_MARKS, gradeName } from '../../src/words/verdicts.ts';
import type { Words } from '../../src/words/words.ts';
import { useRoom, useText } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { ListRows, Tabs } from '../Lists.tsx';
import { accent, bar, bold, dim, seatMark, seatPaint } from '../paint.ts';
import type { Narration } from '../renderer.tsx';
import { ScreenLayout } from '../ScreenLayout.tsx';
import { columnChart, footLines, lineChart } from './chart.ts';

/** A heading for each of a mistake's cells. */
const headings = (text: Words, { axis, held }: GameChart): string[] => {
  const { grade, played, better } = text.review.columns;
  return [grade, axis, held, played, better];
};

function mistakeCells(text: Words, { review, describe }: ReviewProps, place: number): string[] {
  const { held, played, best } = describe(place);
  const round = String(review.decisions[place].round);
  return [gradeName(text, review.verdicts[place].grade), round, held, played, best];
}

/** A grid if it fits. Otherwise each mistake takes two lines: what was held, and the moves. */
function Mistakes({ width, height, ...props }: ReviewProps & Room): ReactNode {
  const text = useText();
  const { review, chart, place } = props;
  const listed = mistakesIn(review);
  if (listed.length === 0) return null;
  const cursor = listed.indexOf(place);
  const cells = listed.map((each) => mistakeCells(text, props, each));
  const [heading, ...lines] = tabulate([headings(text, chart), ...cells], 'lrlll');
  if (widestOf([heading, ...lines]) <= width - 3) {
    return (
      <>
        <Lines>{dim(`  ${heading}`)}</Lines>
        <ListRows lines={lines} cursor={cursor} height={height - 1} />
      </>
    );
  }
  const { review: words } = text;
  const fitted = (...wordings: string[]): string =>
    padEnd(ellipsize(firstToFit(width - 3, wordings), width - 3), width - 3);
  const pairs = cells.map(([, round, held, played, best], row) => {
    const mark = GRADE_MARKS[review.verdicts[listed[row]].grade];
    // The better move matters more, so the played move is the one that is shortened.
    const arrow = ` → ${best}`;
    const brief = ellipsize(played, Math.max(width - 5 - widestOf([arrow]), 4)) + arrow;
    return [
      fitted(`${mark} ${chart.axis} ${round} · ${held}`, `${mark} ${round} · ${held}`),
      fitted(`  ${words.played(played)}. ${words.better(best)}.`, `  ${brief}`),
    ].join('\n');
  });
  return <ListRows lines={pairs} cursor={cursor} height={height} />;
}

export function ReviewLayout(props: ReviewProps): ReactNode {
  const text = useText();
  const whole = useRoom();
  const { width, height } = whole;
  const { save, seat, seats, review, chart } = props;
  const { decisions, verdicts } = review;
  const { players, badges } = tableView(save, undefined);
  const names = shortNames(text, players, Math.max(Math.floor(width / players.length) - 5, 6));
  const [verdict, luck = ''] = reviewSentences(text, props, review);
  const said = verdict
    ? [...wrap(verdict, width).map((line) => bold(line)), ...wrap(luck, width)]
    : [];
  const saidHeight = isNarrow(whole) ? 5 : 3;
  const progress = `${bar(verdicts.length / decisions.length, isNarrow(whole) ? 12 : 30, accent)} ${text.review.judging(verdicts.length, decisions.length)}`;
  const hasTabs = seats.length > 1;
  const room = {
    width,
    height: (hasTabs ? 6 : 7) + Math.floor((height - (isNarrow(whole) ? 26 : 21)) * 0.6),
  };
  // The chart's title and foot take three lines.
  const listHeight = height - (hasTabs ? 2 : 0) - saidHeight - 3 - room.height;
  const plot = chart.columns.some(({ seats }) => seats)
    ? lineChart(chart, badges, seat, room)
    : columnChart(chart, seatPaint(badges[seat]), room);
  return (
    <ScreenLayout title={gameName(text, summarizeSave(save))} corner={text.review.title}>
      {hasTabs && (
        <Tabs
          names={seats.map((each) => `${seatMark(badges[each])} ${names[each]}`)}
          chosen={seats.indexOf(seat)}
          marginY={0}
        />
      )}
      <Box height={saidHeight} marginTop={Number(hasTabs)} flexShrink={0}>
        <Lines>{verdict ? said : progress}</Lines>
      </Box>
      <Lines>{[dim(ellipsize(chart.title, width)), ...plot, ...footLines(chart, width)]}</Lines>
      <Mistakes {...props} width={width} height={listHeight} />
    </ScreenLayout>
  );
}

export function narrateReview(text: Words, props: ReviewProps): Narration {
  const { save, seat, review, chart, place } = props;
  const title = `${text.review.title}: ${nameOf(text, save.record.players[seat])}.`;
  if (!isJudged(review)) return { news: [title, text.common.thinking] };
  const labels = headings(text, chart);
  const spoken = (each: number): string => spokenCells(labels, mistakeCells(text, props, each));
  const mistakes = mistakesIn(review);
  return {
    news: [title, ...reviewSentences(text, props, review), mistakes.length > 0 && spoken(place)],
    whole: [spokenChart(chart, seat), ...mistakes.map(spoken)],
  };
}
