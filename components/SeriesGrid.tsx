import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { SeriesRow } from '../src/core/series.ts';
import type { TableView } from '../src/live/table-view.ts';
import { figure, tabulate, widestOf } from '../src/words/format.ts';
import { shortNames } from '../src/words/names.ts';
import { useText } from './context.ts';
import { Lines } from './Lines.tsx';
import { dim, seatMark, seatPaint } from './paint.ts';

/** Everyone in this game gets a row. Those who have left fill any others, up to `most` in all. */
function rowsShown({ series }: TableView, most: number): readonly SeriesRow[] {
  const rows = series?.rows ?? [];
  const absent = rows.filter(({ seat }) => seat === undefined);
  const hidden = absent.slice(Math.max(0, most - rows.length + absent.length));
  return rows.filter((row) => !hidden.includes(row));
}

/** The grid's greatest height, which it has when its title needs a line of its own. */
export const seriesHeight = (table: TableView, most: number): number =>
  table.series ? rowsShown(table, most).length + 2 : 0;

interface Props {
  readonly table: TableView;
  /** How many rows there is room for. */
  readonly most: number;
  readonly width?: number;
}

/** The series' wins and points, once there has been a rematch. */
export function SeriesGrid({ table, most, width = 78 }: Props): ReactNode {
  const text = useText();
  if (!table.series) return null;
  const { title: titleFor, columns } = text.common.series;
  const title = titleFor(table.series.games);
  const rows = rowsShown(table, most);
  const room = width - widestOf([columns.join('  ')]) - 4;
  const names = shortNames(
    text,
    rows.map(({ name }) => name),
    room,
  );
  const inline = widestOf([title]) <= room;
  const [heading, ...figures] = tabulate(
    [
      [inline ? title : '', ...columns],
      ...rows.map(({ wins, points }, row) => [names[row], figure(wins), figure(points)]),
    ],
    'lrr',
  );
  const lines = rows.map(({ seat }, row) => {
    if (seat === undefined) return dim(`  ${figures[row]}`);
    const badge = table.badges[seat];
    return `${seatPaint(badge)(seatMark(badge))} ${figures[row]}`;
  });
  return (
    <Box flexShrink={0}>
      <Lines>{[...(inline ? [] : [dim(title)]), dim(`  ${heading}`), ...lines]}</Lines>
    </Box>
  );
}
