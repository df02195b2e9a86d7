import { Box } from 'ink';
import type { ReactNode } from 'react';
import { range } from '../../src/core/lists.ts';
import type { ChinchonProps } from '../../src/games/chinchon/table/cursor.ts';
import { useRoom } from '../context.ts';
import { tableLayout } from './layout.ts';
import { Messages } from './Messages.tsx';
import { Piles, pilesWidth } from './Piles.tsx';
import { SIZES } from './PlayingCard.tsx';
import { Rival } from './Rival.tsx';
import { SideLog } from './Sheet.tsx';
import { usePlayers } from './seats.ts';

const TALLEST_FAN = 6;

/**
 * The table for a screen that has no seat, such as a television. The players sit round the piles,
 * all alike, and stay where they are.
 */
export function PublicTable(props: ChinchonProps): ReactNode {
  const { table, cursor } = props;
  const room = useRoom();
  const { view } = table;
  const { size, width, logWidth } = tableLayout(room);
  const players = usePlayers(table, cursor.cutOnShow);
  const seats = range(players.length);
  const far = seats.slice(0, Math.ceil(seats.length / 2));
  const near = seats.slice(far.length).reverse();
  const height = SIZES[size].height + 1;
  // The two rows of players share the height that the piles leave. Each has four lines and a fan.
  const fanHeight = Math.min(((room.height - height) >> 1) - 4, TALLEST_FAN);
  // The piles end at the middle of the table, and the messages begin there.
  const indent = ((width + 3) >> 1) - pilesWidth(size);
  const side = (row: readonly number[]): ReactNode => (
    <Box columnGap={3} flexShrink={0}>
      {row.map((seat) => (
        <Rival
          key={seat}
          {...{ view, seat, fanHeight }}
          player={players[seat]}
          width={Math.floor((width + 3) / row.length) - 3}
        />
      ))}
    </Box>
  );
  return (
    <Box columnGap={2} height={room.height}>
      <Box flexDirection="column" justifyContent="space-between" width={width}>
        {side(far)}
        <Box alignItems="flex-end" flexShrink={0} marginLeft={indent}>
          <Piles {...{ view, size }} />
          <Messages {...props} {...{ players, height }} width={width - indent - pilesWidth(size)} />
        </Box>
        {side(near)}
      </Box>
      {logWidth > 0 && <SideLog table={table} width={logWidth} height={room.height} />}
    </Box>
  );
}
