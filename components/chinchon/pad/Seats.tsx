import { Box } from 'ink';
import type { ReactNode } from 'react';
import { SEATS_HEIGHT } from '../../../src/games/chinchon/pad/layout.ts';
import { leaders } from '../../../src/games/chinchon/rules/standings.ts';
import { shortNames } from '../../../src/words/names.ts';
import { useText } from '../../context.ts';
import { Lines } from '../../Lines.tsx';
import { bad, bold, seatColor } from '../../paint.ts';
import { nameLine, totalLine } from '../seats.ts';
import { entryWords, type PadProps } from './prompts.ts';

/** A panel for each seat: its total against the limit, and what it has entered in this hand. */
export function Seats({ width, ...pad }: PadProps & { width: number }): ReactNode {
  const text = useText();
  const { view, players, badges, toMove } = pad.table;
  const { seats, winner } = view.standings;
  const { limit } = view.options;
  const panel = Math.floor(width / seats.length);
  const names = shortNames(text, players, panel - 11);
  const leading = winner === undefined ? leaders(seats) : [winner];
  return (
    <Box width={width} height={SEATS_HEIGHT} flexShrink={0}>
      {seats.map(({ total, outIn }, seat) => {
        const color = seatColor(badges[seat]);
        const isNext = seat === toMove;
        const leads = leading.includes(seat);
        const player = {
          name: names[seat],
          badge: badges[seat],
          total,
          leads,
          outIn,
          toMove: isNext,
        };
        const entered = (outIn === undefined ? bold : bad.bold)(entryWords(text, pad, seat));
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
            <Lines>
              {[nameLine(text, player, panel < 34), totalLine(player, limit, panel - 4), entered]}
            </Lines>
          </Box>
        );
      })}
    </Box>
  );
}
