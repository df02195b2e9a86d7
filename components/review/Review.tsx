// The summary of one seat's review: luck against skill, the chart, and the mistakes.

import { Box } from 'ink';
import type { ReactNode } from 'react';
import { summarizeSave } from '../../src/core/summary.ts';
import { GRADES, isWorse } from '../../src/core/verdict.ts';
import { tableView } from '../../src/live/table-view.ts';
import type { Luck, Review } from '../../src/store/review/judge.ts';
import type { ReviewProps } from '../../src/store/review/review.ts';
import { mistakesIn } from '../../src/store/review/review-keys.ts';
import { nameOf, tabulate } from '../../src/words/format.ts';
import { gameName } from '../../src/words/history.ts';
import { shortNames } from '../../src/words/names.ts';
import { chanceSum, gradeName } from '../../src/words/verdicts.ts';
import type { Words } from '../../src/words/words.ts';
import { useRoom, useText } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { ListRows, Tabs } from '../Lists.tsx';
import { Page } from '../Page.tsx';
import { accent, bar, bold, dim, seatMark, seatPaint, spread } from '../paint.ts';
import type { Narration } from '../renderer.tsx';
import { footLines, plotLines } from './chart.ts';

type Sum = readonly [heading: string, terms: readonly (readonly string[])[]];

const luckIn = ({ luck }: Review): Luck =>
  typeof luck === 'object' ? luck : { opening: undefined };

/** There are none until every decision has been judged. */
function sumsIn(text: Words, { save, seat, review }: ReviewProps): Sum[] {
  const { opening, account } = luckIn(review);
  const { winners } = save.game.outcome(save.state);
  const end = winners.includes(seat) ? 1 / winners.length : 0;
  const toWin: Sum[] =
    opening === undefined
      ? []
      : [[text.review.sum.heading, chanceSum(text, opening, end, review.verdicts)]];
  return [...toWin, ...(account ? [account(text)] : [])];
}

function mistakeCounts(text: Words, { verdicts }: Review): string[] {
  return GRADES.filter((grade) => isWorse(grade, 'fine')).map(
    (grade) =>
      `${gradeName(text, grade)} ${verdicts.filter((each) => each.grade === grade).length}`,
  );
}

function decisionCells(text: Words, { review, describe }: ReviewProps, place: number): string[] {
  const { played, loss } = describe(place);
  return [
    String(review.decisions[place].round),
    played,
    gradeName(text, review.verdicts[place].grade),
    loss,
  ];
}

function sumLines(text: Words, props: ReviewProps): string[] {
  const { decisions, verdicts, luck } = props.review;
  if (!luck) {
    const progress = bar(verdicts.length / (decisions.length + 1), 30, accent);
    return [`${progress} ${text.review.judging(verdicts.length, decisions.length)}`];
  }
  const lines = sumsIn(text, props).map(
    ([heading, terms]) =>
      dim(heading.padEnd(6)) +
      terms.map(([figure, label]) => `${bold(figure.padStart(8))} ${label}`).join(''),
  );
  const remark = luckIn(props.review).remark?.(text);
  return remark ? [...lines, dim(remark)] : lines;
}

function Mistakes({ rows, ...props }: ReviewProps & { rows: number }): ReactNode {
  const text = useText();
  const { review, chart, place } = props;
  const listed = mistakesIn(review);
  if (listed.length === 0) return review.luck && <Lines>{text.review.flawless}</Lines>;
  const cells = listed.map((each) => decisionCells(text, props, each));
  const [heading, ...lines] = tabulate([[chart.axis, ...text.review.columns], ...cells], 'rllr', 3);
  return (
    <>
      <Lines>{dim(`  ${heading}`)}</Lines>
      <ListRows lines={lines} cursor={listed.indexOf(place)} height={rows} />
    </>
  );
}

export function ReviewPage(props: ReviewProps): ReactNode {
  const text = useText();
  const { width, height } = useRoom();
  const { save, seat, review, chart } = props;
  const { players, badges } = tableView(save, undefined);
  const names = shortNames(text, players, Math.floor(width / players.length) - 5);
  const plotHeight = 6 + Math.floor((height - 21) * 0.6);
  const lines = [
    spread(bold(chart.title), mistakeCounts(text, review).join('  '), width),
    ...plotLines(chart, seatPaint(badges[seat]), badges, { width, height: plotHeight }),
    ...footLines(chart, width),
  ];
  return (
    <Page title={gameName(text, summarizeSave(save))} corner={text.review.title}>
      <Tabs names={names.map((name, each) => `${seatMark(badges[each])} ${name}`)} chosen={seat} />
      <Box height={3} flexShrink={0}>
        <Lines>{sumLines(text, props)}</Lines>
      </Box>
      <Lines>{lines}</Lines>
      <Box flexDirection="column" marginTop={1}>
        <Mistakes {...props} rows={height - plotHeight - 11} />
      </Box>
    </Page>
  );
}

export function narrateReview(text: Words, props: ReviewProps): Narration {
  const { save, seat, review, chart, place } = props;
  const title = `${text.review.title}: ${nameOf(text, save.record.players[seat])}.`;
  if (!review.luck) return { news: [title, text.common.thinking] };
  const labels = [chart.axis, ...text.review.columns];
  const spoken = (each: number): string =>
    decisionCells(text, props, each)
      .map((cell, column) => `${labels[column]}: ${cell}.`)
      .join(' ');
  const values = chart.columns.flatMap(({ value }) =>
    value === undefined ? [] : chart.label(value),
  );
  const mistakes = mistakesIn(review);
  return {
    news: [
      title,
      ...sumsIn(text, props).map(
        ([heading, terms]) => `${heading}: ${terms.map((term) => term.join(' ')).join(', ')}.`,
      ),
      luckIn(review).remark?.(text),
      `${mistakeCounts(text, review).join(', ')}.`,
      mistakes.length > 0 ? spoken(place) : text.review.flawless,
    ],
    whole: [`${chart.title}: ${values.join(', ')}.`, ...mistakes.map(spoken)],
  };
}
