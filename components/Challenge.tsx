import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { WeekRow } from '../src/core/challenge.ts';
import type { Summary } from '../src/core/summary.ts';
import { ellipsize } from '../src/core/text.ts';
import type { ChallengeRow } from '../src/store/attempts.ts';
import { click } from '../src/store/binding.ts';
import { type ChallengeState, NUMBERED_ROWS } from '../src/store/challenge.ts';
import { playerAtRow } from '../src/store/setup/seat-list.ts';
import type { ScreenContext } from '../src/store/state.ts';
import { shareLine, yesterdayLine } from '../src/words/challenge.ts';
import { tabulate, widestOf, wrap } from '../src/words/format.ts';
import { markedScore } from '../src/words/history.ts';
import type { Words } from '../src/words/words.ts';
import { Clickable } from './Clickable.tsx';
import { useRoom } from './context.ts';
import { LABEL_WIDTH, ROW_WIDTH, rowLabel } from './Form.tsx';
import { Lines } from './Lines.tsx';
import { ListRows } from './Lists.tsx';
import { bold, dim } from './paint.ts';
import type { Narration } from './renderer.tsx';
import { ScreenLayout } from './ScreenLayout.tsx';
import { TextFieldBox } from './TextField.tsx';

const TODAY_WIDTH = 43;

/** A grid with two spaces between its columns, or with one if long names leave no room. */
function spaced(rows: readonly string[][], aligns: string, width: number): string[] {
  const lines = tabulate(rows, aligns);
  return widestOf(lines) <= width ? lines : tabulate(rows, aligns, 1);
}

function todayCells({ common }: Words, { name, attempt, streak }: ChallengeRow): string[] {
  const unplayed = attempt ? common.history.unfinished : common.challenge.toPlay;
  return [name, attempt?.finished ? markedScore(attempt.players[0]) : unplayed, String(streak)];
}

const weekCells = ({ name, played, won, points }: WeekRow): string[] => [
  name,
  ...[played, won, points].map(String),
];

/** A row begins with its player's place or, until they have one, the key that starts their game. */
function todayLines(text: Words, rows: readonly ChallengeRow[]): string[] {
  const cells = rows.map((each, row) => [
    each.place ? `${each.place}.` : row < NUMBERED_ROWS ? `[${row + 1}]` : '',
    ...todayCells(text, each),
  ]);
  return spaced([['', ...text.common.challenge.columns], ...cells], 'rlrr', TODAY_WIDTH - 6);
}

function weekLines(text: Words, week: readonly WeekRow[], height: number): string[] {
  const rows = [text.common.challenge.weekColumns, ...week.slice(0, height).map(weekCells)];
  const [heading, ...lines] = spaced(rows, 'lrrr', ROW_WIDTH - TODAY_WIDTH);
  return [dim(heading), ...lines];
}

/** The line to share takes three lines at most. Quitting prints all of it. */
function shareLines(line: string, width: number): string[] {
  const lines = wrap(line, width, ' · ');
  return lines.length > 3
    ? [...lines.slice(0, 2), ellipsize(lines.slice(2).join(' · '), width)]
    : lines;
}

const attemptsIn = ({ rows }: ChallengeState): Summary[] =>
  rows.flatMap(({ attempt }) => attempt ?? []);

export function Challenge({
  context: { text, local },
}: {
  context: ScreenContext<ChallengeState>;
}): ReactNode {
  const { challenge, menu } = text.common;
  const { cursor, date, rows, week, seat } = local;
  const [heading, ...lines] = todayLines(text, rows);
  const share = shareLine(text, attemptsIn(local), date).flatMap((line) =>
    shareLines(line, ROW_WIDTH - 2),
  );
  const yesterday = yesterdayLine(text, local.yesterdaysWinners);
  // The first line, the heading, the name and the label of the line to share take a line each, and
  // so do two gaps.
  const fitting = useRoom().height - 6 - share.length;
  const isTyping = cursor === rows.length;
  const name = playerAtRow(text, seat, rows.length);
  return (
    <ScreenLayout title={menu.entries.challenge[0]} corner={date} centered>
      <Box flexDirection="column" width={ROW_WIDTH}>
        <Lines>{`  ${yesterday ? bold(ellipsize(yesterday, ROW_WIDTH - 2)) : menu.entries.challenge[1]}`}</Lines>
        {rows.length > 0 && (
          <Box marginTop={1}>
            <Box flexDirection="column" width={TODAY_WIDTH}>
              <Lines>{dim(`  ${heading}`)}</Lines>
              <ListRows lines={lines} cursor={cursor} height={fitting} />
            </Box>
            {week.length > 0 && <Lines>{weekLines(text, week, fitting)}</Lines>}
          </Box>
        )}
        <Clickable presses={click('row', rows.length)} marginTop={Number(rows.length < fitting)}>
          <Lines>
            {rowLabel(
              rows.length > 0 ? challenge.another : challenge.newPlayer,
              LABEL_WIDTH,
              isTyping,
            )}
          </Lines>
          {isTyping ? (
            <TextFieldBox draft={seat.draft} placeholder={name} />
          ) : (
            <Lines>{dim('Tab')}</Lines>
          )}
        </Clickable>
        {share.length > 0 && (
          <Box marginLeft={2} marginTop={1}>
            <Lines>{[dim(challenge.share), ...share]}</Lines>
          </Box>
        )}
      </Box>
    </ScreenLayout>
  );
}

const labelled = (
  [name, ...figures]: readonly string[],
  [, ...labels]: readonly string[],
): string => [name, ...figures.map((cell, column) => `${labels[column]}: ${cell}`)].join('. ');

export function narrateChallenge({ text, local }: ScreenContext<ChallengeState>): Narration {
  const { challenge, menu } = text.common;
  const { rows, week, cursor, seat, date } = local;
  const today = rows.map(
    (each, row) =>
      `${each.place ?? row + 1}. ${labelled(todayCells(text, each), challenge.columns)}`,
  );
  const weekRows = week.map((row) => labelled(weekCells(row), challenge.weekColumns));
  return {
    news: [
      menu.entries.challenge.join('. '),
      yesterdayLine(text, local.yesterdaysWinners),
      ...shareLine(text, attemptsIn(local), date),
      today[cursor] ?? `${challenge.newPlayer}: ${playerAtRow(text, seat, rows.length)}`,
    ],
    whole: [...today, ...(week.length > 0 ? [`${challenge.weekColumns[0]}:`, ...weekRows] : [])],
  };
}
