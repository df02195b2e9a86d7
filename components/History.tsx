import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { ellipsize, padEnd } from '../src/core/names.ts';
import { click } from '../src/store/binding.ts';
import { type Entry, entriesOf, PAGE_ROWS, pageStart } from '../src/store/history.ts';
import type { HistoryScreen } from '../src/store/state.ts';
import { gamesTable, standingsTable } from '../src/text/history.ts';
import type { Text as Words } from '../src/text/text.ts';
import { Clickable } from './Clickable.tsx';
import { ACCENT, BAD, badge } from './colors.ts';
import { useRoomy, useText } from './context.ts';
import { Page } from './Page.tsx';
import { Tabs } from './Tabs.tsx';

/** A heading and a line for each entry. Files that would not open come last, and stay out of the columns. */
function linesOf(text: Words, tab: HistoryScreen['tab'], entries: readonly Entry[]): string[] {
  const standings = entries.filter((entry) => 'streak' in entry);
  const games = entries.filter((entry) => 'file' in entry);
  const table = tab === 'records' ? standingsTable(text, standings) : gamesTable(text, games);
  return [...table, ...entries.flatMap((entry) => ('say' in entry ? [entry.say(text)] : []))];
}

export function History({ screen }: { screen: HistoryScreen }): ReactNode {
  const text = useText();
  const { history, menu } = text.common;
  const width = useRoomy() ? 93 : 77;
  const { tab, cursor, shelf, deleting } = screen;
  const all = entriesOf(screen);
  const entries = all.slice(pageStart(screen), pageStart(screen) + PAGE_ROWS);
  const [heading, ...lines] = linesOf(text, tab, entries);
  const nothing = !shelf ? history.reading : tab === 'records' ? history.noRecords : history.empty;
  const isMarked = entries.some((entry) => 'marks' in entry && entry.marks.length > 0);
  return (
    <Page
      title={menu.entries[tab === 'unfinished' ? 'continue' : 'history'][0]}
      corner={all.length > 0 ? history.place(cursor + 1, all.length) : undefined}
    >
      <Tabs
        names={
          tab === 'unfinished' ? [history.unfinishedTab] : [history.gamesTab, history.recordsTab]
        }
        chosen={Number(tab === 'records')}
      />
      <Box flexDirection="column" height={PAGE_ROWS + 2}>
        <Text dimColor={lines.length > 0}>{`  ${lines.length > 0 ? heading : nothing}`}</Text>
        {lines.map((line, row) => {
          const chosen = row === cursor % PAGE_ROWS;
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
      {deleting ? (
        <Text bold>{`  ${history.confirm}`}</Text>
      ) : (
        isMarked && <Text dimColor>{`  ${history.markedNote}`}</Text>
      )}
    </Page>
  );
}
