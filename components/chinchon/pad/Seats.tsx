import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { SEATS_HEIGHT } from '../../../src/games/chinchon/pad/layout.ts';
import { isIn } from '../../../src/games/chinchon/rules/standings.ts';
import { figure } from '../../../src/words/format.ts';
import { shortNames } from '../../../src/words/names.ts';
import { Bar } from '../../Bar.tsx';
import { BAD, seatColor } from '../../colors.ts';
import { useText } from '../../context.ts';
import { Name } from '../Seat.tsx';
import { entryWords, type PadProps } from './talk.ts';

/** A panel for each seat: its total against the limit, and what it has entered in this hand. */
export function Seats({ width, ...pad }: PadProps & { width: number }): ReactNode {
  const text = useText();
  const { view, players, badges, toMove } = pad.sight;
  const { seats, winner } = view.standings;
  const { limit } = view.options;
  const panel = Math.floor(width / seats.length);
  const names = shortNames(text, players, panel - 11);
  const playing = seats.filter(isIn).map(({ total }) => total);
  const lowest = Math.min(...playing);
  return (
    <Box width={width} height={SEATS_HEIGHT} flexShrink={0}>
      {seats.map(({ total, outIn }, seat) => {
        const color = seatColor(badges[seat]);
        const isAhead = outIn === undefined && total === lowest && lowest < Math.max(...playing);
        const leads = winner === undefined ? isAhead : winner === seat;
        const player = { name: names[seat], badge: badges[seat], total, leads, outIn };
        const figures = `${figure(total)}/${limit} `;
        const isNext = seat === toMove;
        return (
          <Box
            key={seat}
            width={panel}
            flexGrow={1}
            flexDirection="column"
            paddingX={1}
            borderStyle={isNext ? 'bold' : 'round'}
            {...(isNext ? { borderColor: color } : { borderDimColor: true })}
          >
            <Name player={{ ...player, toMove: isNext }} brief={panel < 34} />
            <Text>
              <Text bold>{figures}</Text>
              <Bar
                share={total / limit}
                width={panel - 4 - figures.length}
                color={total > limit * 0.8 ? BAD : color}
              />
            </Text>
            <Text bold color={outIn === undefined ? undefined : BAD}>
              {entryWords(text, pad, seat) || ' '}
            </Text>
          </Box>
        );
      })}
    </Box>
  );
}
