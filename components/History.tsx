import { Box } from 'ink';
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
import {
  gamesGrid,
  rivalCells,
  rivalsGrid,
  scoresLine,
  statsCells,
  statsGrid,
  summaryCells,
} from '../src/words/history.ts';
import type { Words } from '../src/words/words.ts';
import { Clickable } from './Clickable.tsx';
import { useRoom } from './context.ts';
import { Lines } from './Lines.tsx';
import { Tabs } from './Lists.tsx';
import { ACCENT, BAD, bad, block, bold, dim, plain } from './paint.ts';
import type { Narration } from './renderer.tsx';
import { ScreenLayout } from './ScreenLayout.tsx';

/** A heading and a line for each row. Files that wouldn't open come last, as plain sentences. */
function gridLines(
  { text, local: { tab } }: ScreenContext<HistoryState>,
  listed: readonly HistoryRow[],
  width: number,
): string[] {
  const players = listed.filter((row) => 'streak' in row);
  const pairs = listed.filter((row) => 'ties' in row);
  const games = listed.filter((row) => 'file' in row);
  const problems = listed.flatMap((row) => ('say' in row ? [row.say(text)] : []));
  if (tab === 'records') return statsGrid(text, players);
  if (tab === 'rivals') return rivalsGrid(text, pairs);
  return [...gamesGrid(text, games, width), ...problems];
}

function footnote(
  { text, local: { tab, deleting } }: ScreenContext<HistoryState>,
  listed: readonly HistoryRow[],
): string {
  const { history } = text.common;
  if (deleting) return history.confirm;
  if (listed.length === 0) return '';
  if (tab === 'records' || tab === 'rivals') return history[`${tab}Note`];
  return listed.some((row) => 'marks' in row && row.marks.length > 0) ? history.markedNote : '';
}

export function History({ context }: { context: ScreenContext<HistoryState> }): ReactNode {
  const { text, local } = context;
  const { history, menu } = text.common;
  const width = useRoom().width - 1;
  const { tab, cursor, deleting } = local;
  const all = historyRows(local);
  const { first, rows } = pageOf(context);
  const listed = all.slice(first, first + rows);
  const [heading, ...lines] = gridLines(context, listed, width);
  const tabs: readonly HistoryState['tab'][] = tab === 'unfinished' ? [tab] : TABS;
  return (
    <ScreenLayout
      title={menu.entries[tab === 'unfinished' ? 'continue' : 'history'][0]}
      corner={all.length > 0 ? history.place(cursor + 1, all.length) : undefined}
    >
      <Tabs names={tabs.map((each) => history[`${each}Tab`])} chosen={tabs.indexOf(tab)} />
      <Box flexDirection="column" height={rows + 2}>
        <Lines>
          {lines.length > 0 ? dim(`  ${ellipsize(heading, width)}`) : `  ${nothingIn(text, local)}`}
        </Lines>
        {lines.map((line, row) => {
          const padded = padEnd(ellipsize(line, width), width);
          const paint = 'say' in listed[row] ? bad : plain;
          return (
            <Clickable key={row} presses={click('row', row)}>
              <Lines>
                {first + row === cursor
                  ? block(deleting ? BAD : ACCENT)(`▸ ${padded}`)
                  : paint(`  ${padded}`)}
              </Lines>
            </Clickable>
          );
        })}
      </Box>
      <Lines>{(deleting ? bold : dim)(`  ${footnote(context, listed)}`)}</Lines>
    </ScreenLayout>
  );
}

function spokenRow(text: Words, row: HistoryRow): string {
  const { columns, rivalColumns, won } = text.common.history;
  const labelled = (cells: string[], labels: string[]): string =>
    cells.map((cell, column) => `${labels[column]} ${cell}`).join(', ');
  if ('say' in row) return row.say(text);
  if ('ties' in row) return labelled(rivalCells(text, row), rivalColumns);
  if ('streak' in row) return labelled(statsCells(text, row, false), columns);
  return [...summaryCells(text, row), scoresLine(text, row)].join(', ').replace('★', won);
}

export function narrateHistory(context: ScreenContext<HistoryState>): Narration {
  const { text, local } = context;
  const { history } = text.common;
  const listed = historyRows(local);
  const row = listed[local.cursor];
  const place = row && `${history.place(local.cursor + 1, listed.length)}: ${spokenRow(text, row)}`;
  return {
    news: [history[`${local.tab}Tab`], place || nothingIn(text, local), footnote(context, listed)],
  };
}
