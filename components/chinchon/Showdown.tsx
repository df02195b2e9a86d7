import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import type { View } from '../../src/chinchon/view.ts';
import { range } from '../../src/core/lists.ts';
import type { Cursor } from '../../src/store/chinchon/cursor.ts';
import { showingOrder } from '../../src/text/chinchon/showdown.ts';
import { useRoom, useText } from '../context.ts';
import type { TableProps } from '../face.tsx';
import { SeriesTable } from '../SeriesTable.tsx';
import { SIZES } from './faces.ts';
import { groupWidth } from './Group.tsx';
import { showdownLayout } from './layout.ts';
import { ShownHand } from './ShownHand.tsx';
import { playersAt } from './seating.ts';
import { Verdict } from './Verdict.tsx';

const VERDICT_HEIGHT = 5;
const SERIES_WIDTH = 40;

/** Every hand open after a cut, in the order that they were shown. */
export function Showdown({ sight, cursor }: TableProps<View, Cursor>): ReactNode {
  const text = useText();
  const room = useRoom();
  const { view, finished, series } = sight;
  const players = useMemo(() => playersAt(text, sight, false), [text, sight]);
  const seats = showingOrder(view);
  const { size, columns } = showdownLayout(
    { width: room.width, height: room.height - VERDICT_HEIGHT },
    seats.length,
  );
  const width = Math.min(Math.floor(room.width / columns), Math.max(78, groupWidth(7, size) + 5));
  const hasSeries = finished && series !== undefined;
  const rows = range(Math.ceil(seats.length / columns));
  const spare = room.height - VERDICT_HEIGHT - rows.length * (SIZES[size].height + 2);
  const gap = Math.floor(spare / (rows.length + 1));
  return (
    <Box flexDirection="column" alignItems="center" rowGap={gap} paddingTop={gap >> 1}>
      <Box height={VERDICT_HEIGHT}>
        <Verdict
          {...{ sight, cursor }}
          width={Math.min(room.width - (hasSeries ? SERIES_WIDTH : 0), 80)}
          height={VERDICT_HEIGHT}
        />
        {hasSeries && <SeriesTable sight={sight} />}
      </Box>
      {rows.map((row) => (
        <Box key={row} width={columns * width}>
          {seats.slice(row * columns, (row + 1) * columns).map((seat) => (
            <ShownHand key={seat} {...{ view, seat, players, size, width }} />
          ))}
        </Box>
      ))}
    </Box>
  );
}
