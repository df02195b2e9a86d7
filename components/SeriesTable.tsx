import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { TableView } from '../src/live/table-view.ts';
import { tabulate, widestOf } from '../src/words/format.ts';
import { shortNames } from '../src/words/names.ts';
import { seriesRows } from '../src/words/series.ts';
import { useText } from './context.ts';
import { Lines } from './Lines.tsx';
import { dim, seatMark, seatPaint } from './paint.ts';

/** The table's greatest height, which it has when its title needs a line of its own. */
export const seriesHeight = (seats: number): number => seats + 2;

interface Props {
  readonly table: TableView<unknown>;
  readonly width?: number;
}

/** The evening's wins and points, once there has been a rematch. */
export function SeriesTable({ table: { players, badges, series }, width = 78 }: Props): ReactNode {
  const text = useText();
  if (!series) return null;
  const [[title, ...columns], ...seats] = seriesRows(text, players, series);
  const room = width - widestOf([columns.join('  ')]) - 4;
  const names = shortNames(text, players, room);
  const inline = widestOf([title]) <= room;
  const [heading, ...rows] = tabulate(
    [[inline ? title : '', ...columns], ...seats.map((row, seat) => row.with(0, names[seat]))],
    'lrr',
  );
  const lines = rows.map(
    (row, seat) => `${seatPaint(badges[seat])(seatMark(badges[seat]))} ${row}`,
  );
  return (
    <Box flexShrink={0}>
      <Lines>{[...(inline ? [] : [dim(title)]), dim(`  ${heading}`), ...lines]}</Lines>
    </Box>
  );
}
