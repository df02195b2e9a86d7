import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Review as Analysis } from '../../src/dice/review.ts';
import { boxesIn, type Rules } from '../../src/dice/rule-sets.ts';
import { type Reviewing, reviewed } from '../../src/store/dice/review.ts';
import type { At } from '../../src/store/state.ts';
import {
  balance,
  caveat,
  courseChart,
  mistakeCells,
  mistakesTable,
  SCALE_WIDTH,
  spentSentence,
} from '../../src/text/dice/review.ts';
import { nameOf, unreadyOf } from '../../src/text/format.ts';
import { shortNames } from '../../src/text/short-names.ts';
import type { Text } from '../../src/text/text.ts';
import { CoachSays } from '../CoachSays.tsx';
import { ACCENT, BAD, GOOD, ICE } from '../colors.ts';
import { useRoom } from '../context.ts';
import type { Narration } from '../face.tsx';
import { Page } from '../Page.tsx';
import { Tabs } from '../Tabs.tsx';
import { dim, type Line, Lines } from './Lines.tsx';
import type { Room } from './layout.ts';

const isFull = ({ course }: Analysis, rules: Rules): boolean =>
  course.length > boxesIn(rules).length;

function findings(text: Text, rules: Rules, review: Analysis, { width, height }: Room): Line[] {
  const words = text.dice.review;
  const colors = [undefined, review.luck < 0 ? BAD : GOOD, BAD, ACCENT];
  const extra = Math.floor((height - 21) / 2);
  const costliest = review.mistakes.slice(0, 5 + extra);
  const [heading, ...mistakes] = mistakesTable(text, rules, costliest);
  const bar = Math.floor((width - SCALE_WIDTH - 2) / (boxesIn(rules).length + 1)) - 1;
  const chart = courseChart(review, 6 + extra, bar);
  return [
    balance(text, review, isFull(review, rules)).flatMap(([figure, label], place) => [
      { text: `${place > 0 ? '   ' : ''}${figure}`, bold: true, color: colors[place] },
      { text: ` ${label}` },
    ]),
    [dim(spentSentence(text, review))],
    [{ text: words.course, bold: true, color: ACCENT }],
    ...chart.map((line, row) =>
      row === chart.length - 1
        ? [dim(line)]
        : [dim(line.slice(0, SCALE_WIDTH)), { text: line.slice(SCALE_WIDTH), color: ICE }],
    ),
    [],
    [{ text: words.costliest, bold: true, color: ACCENT }, dim(`  ${caveat(text, costliest)}`)],
    [{ text: heading, dimColor: mistakes.length > 0 }],
    ...mistakes.map((line) => [{ text: line }]),
  ];
}

export function Review({ at: { store, text, local } }: { at: At<Reviewing> }): ReactNode {
  const room = useRoom();
  const { seat, reviews } = local;
  const { players, rules } = reviewed(store);
  const names = shortNames(text, players, Math.floor(room.width / players.length) - 3);
  return (
    <Page title={text.dice.ruleSets[rules].title} corner={text.dice.review.title}>
      <Tabs names={names} chosen={seat} />
      {typeof reviews === 'object' ? (
        <Box marginLeft={1}>
          <Lines lines={findings(text, rules, reviews[seat], room)} />
        </Box>
      ) : (
        <CoachSays words={unreadyOf(text, reviews)} width={room.width} />
      )}
    </Page>
  );
}

export function narrateReview({ store, text, local: { seat, reviews } }: At<Reviewing>): Narration {
  const words = text.dice.review;
  const { players, rules } = reviewed(store);
  const title = `${words.title}: ${nameOf(text, players[seat])}.`;
  if (typeof reviews !== 'object') return { news: [title, unreadyOf(text, reviews)] };
  const review = reviews[seat];
  const mistakes = review.mistakes.slice(0, 5).map((mistake) =>
    mistakeCells(text, rules, { ...mistake, onPointsAlone: false })
      .map((cell, column) => `${words.columns[column]}: ${cell}.`)
      .concat(mistake.onPointsAlone ? [words.onPointsAlone] : [])
      .join(' '),
  );
  const terms = balance(text, review, isFull(review, rules)).map((term) => term.join(' '));
  return {
    news: [
      title,
      `${terms.join(', ')}.`,
      spentSentence(text, review),
      `${words.course}: ${review.course.map(Math.round).join(', ')}.`,
      ...(mistakes.length > 0 ? mistakes : [words.flawless]),
    ],
  };
}
