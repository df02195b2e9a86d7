import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { ellipsize, padEnd } from '../src/core/text.ts';
import { click } from '../src/store/binding.ts';
import {
  type HistoryRow,
  type HistoryState,
  historyRows,
  nothingIn,
  pageOf,
  TABS,
} from '../src/store/history.ts';
import type { ScreenContext } from '../src/store/state.ts';
import type { Words } from '../src/text/words.ts';
import {
  gamesTable,
  rivalCells,
  rivalsTable,
  scoresLine,
  statsCells,
  statsTable,
  summaryCells,
} from '../src/words/history.ts';
import { Clickable } from './Clickable.tsx';
import { ACCENT, BAD, badge } from './colors.ts';
import { useRoom } from './context.ts';
import type { Narration } from './face.tsx';
import { Page } from './Page.tsx';
import { Tabs } from './Tabs.tsx';

/** A heading and a line for each entry. Files that would not open come last, out of the columns. */
function table(
  { text, local: { tab } }: ScreenContext<HistoryState>,
  entries: readonly HistoryRow[],
  width: number,
): string[] {
  if (tab === 'records')
    return statsTable(
      text,
      entries.filter((entry) => 'streak' in entry),
    );
  if (tab === 'rivals')
    return rivalsTable(
      text,
      entries.filter((entry) => 'ties' in entry),
    );
  const problems = entries.flatMap((entry) => ('say' in entry ? [entry.say(text)] : []));
  return [
    ...gamesTable(
      text,
      entries.filter((entry) => 'file' in entry),
      width,
    ),
    ...problems,
  ];
}

function footnote(
  { text, local: { tab, deleting } }: ScreenContext<HistoryState>,
  entries: readonly HistoryRow[],
): string {
  const { history } = text.common;
  if (deleting) return history.confirm;
  if (entries.length === 0) return '';
  if (tab === 'records' || tab === 'rivals') return history[`${tab}Note`];
  return entries.some((entry) => 'marks' in entry && entry.marks.length > 0)
    ? history.markedNote
    : '';
}

export function History({ at }: { at: ScreenContext<HistoryState> }): ReactNode {
  const { text, local } = at;
  const { history, menu } = text.common;
  const width = useRoom().width - 1;
  const { tab, cursor, deleting } = local;
  const all = historyRows(local);
  const { first, rows } = pageOf(at);
  const entries = all.slice(first, first + rows);
  const [heading, ...lines] = table(at, entries, width);
  const tabs: readonly HistoryState['tab'][] = tab === 'unfinished' ? [tab] : TABS;
  return (
    <Page
      title={menu.entries[tab === 'unfinished' ? 'continue' : 'history'][0]}
      corner={all.length > 0 ? history.place(cursor + 1, all.length) : undefined}
    >
      <Tabs names={tabs.map((each) => history[`${each}Tab`])} chosen={tabs.indexOf(tab)} />
      <Box flexDirection="column" height={rows + 2}>
        <Text
          dimColor={lines.length > 0}
        >{`  ${lines.length > 0 ? ellipsize(heading, width) : nothingIn(text, local)}`}</Text>
        {lines.map((line, row) => {
          const chosen = first + row === cursor;
          return (
            <Clickable key={row} presses={click('row', row)}>
              <Text
                color={'say' in entries[row] ? BAD : undefined}
                {...(chosen && badge(deleting ? BAD : ACCENT))}
              >
                {`${chosen ? '▸' : ' '} ${padEnd(ellipsize(line, width), width)}`}
              </Text>
            </Clickable>
          );
        })}
      </Box>
      <Text bold={deleting} dimColor={!deleting}>{`  ${footnote(at, entries)}`}</Text>
    </Page>
  );
}

function spokenEntry(text: Words, entry: HistoryRow): string {
  const { columns, rivalColumns, won } = text.common.history;
  const labelled = (cells: string[], labels: string[]): string =>
    cells.map((cell, column) => `${labels[column]} ${cell}`).join(', ');
  if ('say' in entry) return entry.say(text);
  if ('ties' in entry) return labelled(rivalCells(text, entry), rivalColumns);
  if ('streak' in entry) return labelled(statsCells(text, entry, false), columns);
  return [...summaryCells(text, entry), scoresLine(text, entry)].join(', ').replace('★', won);
}

export function narrateHistory(at: ScreenContext<HistoryState>): Narration {
  const { text, local } = at;
  const { history } = text.common;
  const entries = historyRows(local);
  const entry = entries[local.cursor];
  const place =
    entry && `${history.place(local.cursor + 1, entries.length)}: ${spokenEntry(text, entry)}`;
  return {
    news: [history[`${local.tab}Tab`], place || nothingIn(text, local), footnote(at, entries)],
  };
}
