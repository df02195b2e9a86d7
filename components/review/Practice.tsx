import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { sum } from '../../src/core/lists.ts';
import { type PracticeState, unsolvedIn } from '../../src/store/review/practice.ts';
import { isRead, judgedGames, type PlayerReviews } from '../../src/store/review/study.ts';
import type { ScreenContext } from '../../src/store/state.ts';
import { tabulate } from '../../src/words/format.ts';
import { Bar } from '../Bar.tsx';
import { ACCENT } from '../colors.ts';
import { useRoom } from '../context.ts';
import type { Narration } from '../face.tsx';
import { ListRows } from '../ListRows.tsx';
import { Page } from '../Page.tsx';

/** A player's games are looked at only once the cursor has come to them. */
function cells(study: PlayerReviews): string[] {
  const { name, games } = study;
  const judged = judgedGames(study);
  const all = sum(judged.map(({ mistakes }) => mistakes.length));
  const left = sum(judged.map((game) => unsolvedIn(game).length));
  const figures = [String(left), String(all - left), `${judged.length}/${games.length}`];
  return [name, ...figures.map((figure) => (isRead(study) ? figure : '…'))];
}

function nobody({ text: { common }, local }: ScreenContext<PracticeState>): string {
  return local.players ? common.history.noRecords : common.history.reading;
}

export function Practice({ at }: { at: ScreenContext<PracticeState> }): ReactNode {
  const { text, local } = at;
  const { players = [], cursor } = local;
  const { practice, trend } = text.review;
  const rows = useRoom().height - 7;
  const [heading, ...lines] = tabulate([practice.columns, ...players.map(cells)], 'lrrr', 3);
  const [judged, games] = players[cursor]
    ? [judgedGames(players[cursor]).length, players[cursor].games.length]
    : [0, 0];
  return (
    <Page title={text.common.menu.entries.practise[0]} centered>
      <Text>{practice.about}</Text>
      <Box flexDirection="column" marginY={1}>
        <Text dimColor>{lines.length > 0 ? `  ${heading}` : nobody(at)}</Text>
        <ListRows lines={lines} cursor={cursor} height={rows} />
      </Box>
      <Box height={1}>
        {judged < games && (
          <Text>
            <Bar share={judged / games} width={20} color={ACCENT} /> {trend.judged(judged, games)}
          </Text>
        )}
      </Box>
    </Page>
  );
}

export function narratePractice(at: ScreenContext<PracticeState>): Narration {
  const { columns, about } = at.text.review.practice;
  const study = at.local.players?.[at.local.cursor];
  if (!study) return { news: [about, nobody(at)] };
  const row = cells(study)
    .map((cell, column) => `${columns[column]}: ${cell}.`)
    .join(' ');
  return {
    news: [about, judgedGames(study).length < study.games.length ? study.name : row],
    whole: [row],
  };
}
