import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { summarizeSave } from '../../src/core/summary.ts';
import {
  chosenPlace,
  findings,
  type Review as Local,
  mistakes,
} from '../../src/store/review/review.ts';
import type { ScreenContext } from '../../src/store/state.ts';
import { sightFor } from '../../src/store/table/sight.ts';
import { nameOf, tabulate } from '../../src/words/format.ts';
import { gameName } from '../../src/words/history.ts';
import { shortNames } from '../../src/words/names.ts';
import { Bar } from '../Bar.tsx';
import { ACCENT, seatColor, seatMark } from '../colors.ts';
import { useRoom } from '../context.ts';
import type { Narration } from '../face.tsx';
import { ListRows } from '../ListRows.tsx';
import { Page } from '../Page.tsx';
import { Tabs } from '../Tabs.tsx';
import { Chart } from './Chart.tsx';
import { type ReviewText, summarizeReview } from './summary.ts';

function Sums({ at, summary }: { at: ScreenContext<Local>; summary: ReviewText }): ReactNode {
  const { moments, rulings, luck } = findings(at.local);
  if (!luck) {
    return (
      <Text>
        <Bar share={rulings.length / (moments.length + 1)} width={30} color={ACCENT} />{' '}
        {at.text.review.judging(rulings.length, moments.length)}
      </Text>
    );
  }
  return summary.sums.map(([heading, terms]) => (
    <Text key={heading}>
      <Text dimColor>{heading.padEnd(6)}</Text>
      {terms.map(([figure, label]) => (
        <Text key={label}>
          <Text bold>{figure.padStart(8)}</Text> {label}
        </Text>
      ))}
    </Text>
  ));
}

function Mistakes({
  at,
  summary,
  rows,
}: {
  at: ScreenContext<Local>;
  summary: ReviewText;
  rows: number;
}): ReactNode {
  const { text, local } = at;
  const own = findings(local);
  const listed = mistakes(own);
  if (listed.length === 0) return own.luck && <Text>{text.review.flawless}</Text>;
  const cursor = listed.indexOf(chosenPlace(local));
  const cells = listed.map(summary.row);
  const [heading, ...lines] = tabulate(
    [[summary.course.axis, ...text.review.columns], ...cells],
    'rllr',
    3,
  );
  return (
    <>
      <Text dimColor>{`  ${heading}`}</Text>
      <ListRows lines={lines} cursor={cursor} height={rows} />
    </>
  );
}

export function Review({ at }: { at: ScreenContext<Local> }): ReactNode {
  const { text, local } = at;
  const { width, height } = useRoom();
  const { players, badges } = sightFor(local.save, undefined, false);
  const summary = summarizeReview(at);
  const { course, counts } = summary;
  const names = shortNames(text, players, Math.floor(width / players.length) - 5);
  const bars = 6 + Math.floor((height - 21) * 0.6);
  return (
    <Page title={gameName(text, summarizeSave(local.save))} corner={text.review.title}>
      <Tabs
        names={names.map((name, seat) => `${seatMark(badges[seat])} ${name}`)}
        chosen={local.seat}
      />
      <Box flexDirection="column" height={3} flexShrink={0}>
        <Sums at={at} summary={summary} />
        {summary.aside && <Text dimColor>{summary.aside}</Text>}
      </Box>
      <Box justifyContent="space-between" width={width} flexShrink={0}>
        <Text bold>{course.title}</Text>
        <Text>{counts.join('  ')}</Text>
      </Box>
      <Chart {...{ course, badges, width }} color={seatColor(badges[local.seat])} height={bars} />
      <Box flexDirection="column" marginTop={1}>
        <Mistakes at={at} summary={summary} rows={height - bars - 11} />
      </Box>
    </Page>
  );
}

export function narrateReview(at: ScreenContext<Local>): Narration {
  const { text, local } = at;
  const own = findings(local);
  const title = `${text.review.title}: ${nameOf(text, local.save.record.players[local.seat])}.`;
  if (!own.luck) return { news: [title, text.common.thinking] };
  const { course, sums, aside, counts, row } = summarizeReview(at);
  const labels = [course.axis, ...text.review.columns];
  const spoken = (place: number): string =>
    row(place)
      .map((cell, column) => `${labels[column]}: ${cell}.`)
      .join(' ');
  const values = course.bars.flatMap(({ value }) =>
    value === undefined ? [] : course.label(value),
  );
  return {
    news: [
      title,
      ...sums.map(
        ([heading, terms]) => `${heading}: ${terms.map((term) => term.join(' ')).join(', ')}.`,
      ),
      aside,
      `${counts.join(', ')}.`,
      mistakes(own).length > 0 ? spoken(chosenPlace(local)) : text.review.flawless,
    ],
    whole: [`${course.title}: ${values.join(', ')}.`, ...mistakes(own).map(spoken)],
  };
}
