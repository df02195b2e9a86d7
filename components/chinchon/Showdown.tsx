import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import { range } from '../../src/core/lists.ts';
import { showingOrder, type View } from '../../src/games/chinchon/rules/view.ts';
import type { Cursor } from '../../src/games/chinchon/table/cursor.ts';
import { useRoom, useText } from '../context.ts';
import type { TableProps } from '../face.tsx';
import { SeriesTable } from '../SeriesTable.tsx';
import { showdownLayout } from './layout.ts';
import { ScoreSheet, sheetWidth } from './ScoreSheet.tsx';
import { ShowdownHand } from './ShownHand.tsx';
import { playersAt } from './seating.ts';
import { ShowdownHeading } from './Verdict.tsx';

const SERIES_WIDTH = 41;

/** Every hand open after a cut, in the order that they were shown, and the sheet if it fits beside. */
export function Showdown({ sight, cursor }: TableProps<View, Cursor>): ReactNode {
  const text = useText();
  const room = useRoom();
  const { view, finished, series } = sight;
  const players = useMemo(() => playersAt(text, sight, false), [text, sight]);
  const seats = showingOrder(view);
  const hasSeries = finished && series !== undefined;
  const verdictHeight = hasSeries || view.phase.name === 'reEntry' ? 5 : 4;
  const height = room.height - verdictHeight;
  const { size, columns, width, gap, air } = showdownLayout({ ...room, height }, seats.length);
  const beside = room.width - columns * width - 4;
  return (
    <Box flexDirection="column" alignItems="center" width={room.width} paddingTop={air >> 1}>
      <Box height={verdictHeight} columnGap={3} marginBottom={Math.min(air, 1)}>
        <ShowdownHeading
          {...{ sight, cursor }}
          width={Math.min(room.width - (hasSeries ? SERIES_WIDTH : 0), 80)}
          height={verdictHeight}
        />
        {hasSeries && <SeriesTable sight={sight} />}
      </Box>
      <Box columnGap={4}>
        <Box flexDirection="column" rowGap={gap}>
          {range(Math.ceil(seats.length / columns)).map((row) => (
            <Box key={row} width={columns * width}>
              {seats.slice(row * columns, (row + 1) * columns).map((seat) => (
                <ShowdownHand key={seat} {...{ view, seat, players, size, width }} />
              ))}
            </Box>
          ))}
        </Box>
        {beside >= sheetWidth(players.length) && (
          <ScoreSheet
            names={players.map(({ name }) => name)}
            badges={sight.badges}
            lines={view.sheet}
            limit={view.options.limit}
            width={beside}
            rows={height - air - 5}
          />
        )}
      </Box>
    </Box>
  );
}
