import { Box } from 'ink';
import type { ReactNode } from 'react';
import { ellipsize } from '../src/core/text.ts';
import { click } from '../src/store/binding.ts';
import { type ChallengeRow, type ChallengeState, challengeRows } from '../src/store/challenge.ts';
import { playerAtRow } from '../src/store/setup/seat-list.ts';
import type { ScreenContext } from '../src/store/state.ts';
import { shareLine } from '../src/words/challenge.ts';
import { tabulate, wrap } from '../src/words/format.ts';
import type { Words } from '../src/words/words.ts';
import { Clickable } from './Clickable.tsx';
import { useRoom } from './context.ts';
import { LABEL_WIDTH, ROW_WIDTH, rowLabel } from './Form.tsx';
import { Lines } from './Lines.tsx';
import { ListRows } from './Lists.tsx';
import { Page } from './Page.tsx';
import { dim } from './paint.ts';
import type { Narration } from './renderer.tsx';
import { TextFieldBox } from './TextField.tsx';

function cells(
  { common: { challenge, history } }: Words,
  { name, attempt, place, streaks }: ChallengeRow,
): string[] {
  const outcome = attempt?.winners.length ? history.won : history.lost;
  const score = attempt?.finished
    ? `${attempt.players[0].score}${attempt.marks.length > 0 ? '*' : ''} ${outcome}`
    : attempt
      ? history.unfinished
      : challenge.toPlay;
  return [place ? `${place}.` : '', name, score, String(streaks.played), String(streaks.won)];
}

/** The line to share takes four lines at most. Quitting prints all of it. */
function shareLines(line: string, width: number): string[] {
  const lines = wrap(line, width, ' · ');
  return lines.length > 4
    ? [...lines.slice(0, 3), ellipsize(lines.slice(3).join(' · '), width)]
    : lines;
}

export function Challenge({
  context: { text, local },
}: {
  context: ScreenContext<ChallengeState>;
}): ReactNode {
  const { challenge, menu } = text.common;
  const { cursor, date, games, seat } = local;
  const rows = challengeRows(local);
  const [heading, ...lines] = tabulate(
    [challenge.columns, ...rows.map((row) => cells(text, row))],
    'rllrr',
    3,
  );
  const share = shareLine(text, games, date).flatMap((line) => shareLines(line, ROW_WIDTH - 2));
  // The heading, the name, the label of the line to share and two gaps take a line each.
  const fitting = useRoom().height - 5 - share.length;
  const isTyping = cursor === rows.length;
  const name = playerAtRow(text, seat, rows.length);
  return (
    <Page title={menu.entries.challenge[0]} corner={date} centered>
      <Box flexDirection="column" width={ROW_WIDTH} rowGap={1}>
        {rows.length + 2 <= fitting && <Lines>{`  ${menu.entries.challenge[1]}`}</Lines>}
        {rows.length > 0 && (
          <Box flexDirection="column">
            <Lines>{dim(`  ${heading}`)}</Lines>
            <ListRows lines={lines} cursor={cursor} height={fitting} />
          </Box>
        )}
        <Clickable presses={click('row', rows.length)}>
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
            <Lines>{dim(name)}</Lines>
          )}
        </Clickable>
        {share.length > 0 && (
          <Box marginLeft={2}>
            <Lines>{[dim(challenge.share), ...share]}</Lines>
          </Box>
        )}
      </Box>
    </Page>
  );
}

export function narrateChallenge({ text, local }: ScreenContext<ChallengeState>): Narration {
  const { challenge, menu } = text.common;
  const rows = challengeRows(local);
  const whole = rows.map((row) => {
    const [place, name, ...figures] = cells(text, row);
    return [
      `${place} ${name}`.trim(),
      ...figures.map((cell, column) => `${challenge.columns[column + 2]}: ${cell}`),
    ].join('. ');
  });
  const chosen =
    whole[local.cursor] ?? `${challenge.newPlayer}: ${playerAtRow(text, local.seat, rows.length)}`;
  return {
    news: [menu.entries.challenge.join('. '), ...shareLine(text, local.games, local.date), chosen],
    whole,
  };
}
