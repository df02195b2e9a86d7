import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { click } from '../src/store/binding.ts';
import {
  type ChallengeRow,
  challengeRows,
  type Challenge as Local,
} from '../src/store/challenge.ts';
import type { At } from '../src/store/state.ts';
import { shareLine } from '../src/text/challenge.ts';
import { tabulate } from '../src/text/format.ts';
import type { Text as Words } from '../src/text/text.ts';
import { Clickable } from './Clickable.tsx';
import { useRoom } from './context.ts';
import { ROW_WIDTH, RowLabel } from './FieldRow.tsx';
import type { Narration } from './face.tsx';
import { ListRows } from './ListRows.tsx';
import { NameInput } from './NameInput.tsx';
import { Page } from './Page.tsx';
import { Prose } from './Prose.tsx';
import { LABEL_WIDTH, seatName } from './SeatRow.tsx';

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

export function Challenge({ at: { text, local } }: { at: At<Local> }): ReactNode {
  const { challenge, menu } = text.common;
  const { cursor, date, games, seat } = local;
  const rows = challengeRows(local);
  const fitting = useRoom().height - 13;
  const first = Math.max(0, Math.min(cursor, rows.length - 1) - fitting + 1);
  const [heading, ...lines] = tabulate(
    [challenge.columns, ...rows.map((row) => cells(text, row))],
    'rllrr',
    3,
  );
  const [share] = shareLine(text, games, date);
  const isTyping = cursor === rows.length;
  const name = seatName(text, seat, rows.length);
  return (
    <Page title={menu.entries.challenge[0]} corner={date} centered>
      <Box flexDirection="column" width={ROW_WIDTH} rowGap={1}>
        <Text>{`  ${menu.entries.challenge[1]}`}</Text>
        {rows.length > 0 && (
          <Box flexDirection="column">
            <Text dimColor>{`  ${heading}`}</Text>
            <ListRows lines={lines.slice(first, first + fitting)} first={first} cursor={cursor} />
          </Box>
        )}
        <Clickable presses={click('row', rows.length)}>
          <RowLabel
            label={rows.length > 0 ? challenge.another : challenge.newPlayer}
            width={LABEL_WIDTH}
            focused={isTyping}
          />
          {isTyping ? <NameInput draft={seat.draft} usual={name} /> : <Text dimColor>{name}</Text>}
        </Clickable>
        {share && (
          <Box flexDirection="column" marginLeft={2}>
            <Text dimColor>{challenge.share}</Text>
            <Prose width={ROW_WIDTH - 2}>{share}</Prose>
          </Box>
        )}
      </Box>
    </Page>
  );
}

export function narrateChallenge({ text, local }: At<Local>): Narration {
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
    whole[local.cursor] ?? `${challenge.newPlayer}: ${seatName(text, local.seat, rows.length)}`;
  return {
    news: [menu.entries.challenge.join('. '), ...shareLine(text, local.games, local.date), chosen],
    whole,
  };
}
