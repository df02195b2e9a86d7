import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { sum } from '../../src/core/lists.ts';
import { type Practice as Local, unsolvedIn } from '../../src/store/review/practice.ts';
import { isRead, judgedGames, type Study } from '../../src/store/review/study.ts';
import type { At } from '../../src/store/state.ts';
import { tabulate } from '../../src/text/format.ts';
import { Bar } from '../Bar.tsx';
import { ACCENT } from '../colors.ts';
import { useRoom } from '../context.ts';
import type { Narration } from '../face.tsx';
import { ListRows } from '../ListRows.tsx';
import { Page } from '../Page.tsx';

/** A player's games are looked at only once the cursor has come to them. */
function cells(study: Study): string[] {
  const { name, games } = study;
  const judged = judgedGames(study);
  const all = sum(judged.map(({ mistakes }) => mistakes.length));
  const left = sum(judged.map((game) => unsolvedIn(game).length));
  const figures = [String(left), String(all - left), `${judged.length}/${games.length}`];
  return [name, ...figures.map((figure) => (isRead(study) ? figure : '…'))];
}

function nobody({ text: { common }, local }: At<Local>): string {
  return local.studies ? common.history.noRecords : common.history.reading;
}

export function Practice({ at }: { at: At<Local> }): ReactNode {
  const { text, local } = at;
  const { studies = [], cursor } = local;
  const { practice, trend } = text.review;
  const rows = useRoom().height - 7;
  const [heading, ...lines] = tabulate([practice.columns, ...studies.map(cells)], 'lrrr', 3);
  const [judged, games] = studies[cursor]
    ? [judgedGames(studies[cursor]).length, studies[cursor].games.length]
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

export function narratePractice(at: At<Local>): Narration {
  const { columns, about } = at.text.review.practice;
  const study = at.local.studies?.[at.local.cursor];
  if (!study) return { news: [about, nobody(at)] };
  const row = cells(study)
    .map((cell, column) => `${columns[column]}: ${cell}.`)
    .join(' ');
  return {
    news: [about, judgedGames(study).length < study.games.length ? study.name : row],
    whole: [row],
  };
}
