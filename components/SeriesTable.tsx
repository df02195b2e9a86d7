import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { Sight } from '../src/store/table/spec.ts';
import { tabulate } from '../src/text/format.ts';
import { seriesRows } from '../src/text/series.ts';
import { seatColor, seatMark } from './colors.ts';
import { useText } from './context.ts';

/** The evening's wins and points, once there has been a rematch. */
export function SeriesTable({
  sight: { players, badges, series },
}: {
  sight: Sight<unknown>;
}): ReactNode {
  const text = useText();
  if (!series) return null;
  const [heading, ...rows] = tabulate(seriesRows(text, players, series), 'lrr');
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Text dimColor>{`  ${heading}`}</Text>
      {rows.map((row, seat) => (
        <Text key={seat}>
          <Text color={seatColor(badges[seat])}>{seatMark(badges[seat])}</Text> {row}
        </Text>
      ))}
    </Box>
  );
}
