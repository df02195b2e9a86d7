import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { TableView } from '../src/store/table/spec.ts';
import { tabulate, widestOf } from '../src/words/format.ts';
import { shortNames } from '../src/words/names.ts';
import { seriesRows } from '../src/words/series.ts';
import { seatColor, seatMark } from './colors.ts';
import { useText } from './context.ts';

/** At its tallest, when its title has a line of its own. */
export const seriesHeight = (seats: number): number => seats + 2;

interface Props {
  readonly sight: TableView<unknown>;
  readonly width?: number;
}

/** The evening's wins and points, once there has been a rematch. */
export function SeriesTable({ sight: { players, badges, series }, width = 78 }: Props): ReactNode {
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
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Text dimColor>{`${inline ? '' : `${title}\n`}  ${heading}`}</Text>
      {rows.map((row, seat) => (
        <Text key={seat}>
          <Text color={seatColor(badges[seat])}>{seatMark(badges[seat])}</Text> {row}
        </Text>
      ))}
    </Box>
  );
}
