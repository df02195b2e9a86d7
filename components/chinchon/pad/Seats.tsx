import { Box } from 'ink';
import type { ReactNode } from 'react';
import { padStart } from '../../../src/core/text.ts';
import { SEATS_HEIGHT } from '../../../src/games/chinchon/pad/layout.ts';
import { leaders } from '../../../src/games/chinchon/rules/standings.ts';
import { isNarrow } from '../../../src/store/window.ts';
import { figure, firstToFit, widestOf } from '../../../src/words/format.ts';
import { shortNames } from '../../../src/words/names.ts';
import { useRoom, useText } from '../../context.ts';
import { Lines } from '../../Lines.tsx';
import { bad, bold, plain, seatColor, spread } from '../../paint.ts';
import { nameLine, totalLine } from '../seats.ts';
import { entryWords, type PadProps } from './prompts.ts';

const NARROWEST_PANEL = 19;

/**
 * A panel for each seat: its total against the limit, and what it has entered in this hand. If they
 * don't fit side by side, they lose their frames and take two rows or, in a narrow window, a line
 * each.
 */
export function Seats({ width, ...pad }: PadProps & { width: number }): ReactNode {
  const text = useText();
  const { view, players, badges, toMove } = pad.table;
  const { seats, winner } = view.standings;
  const { limit } = view.options;
  const isFramed = width >= NARROWEST_PANEL * seats.length;
  const inLines = isNarrow(useRoom()) && !isFramed;
  const rows = isFramed ? 1 : inLines ? SEATS_HEIGHT : 2;
  const panel = Math.floor(width / Math.ceil(seats.length / rows));
  const totalWidth = Math.max(4, widestOf(seats.map(({ total }) => figure(total))));
  const names = shortNames(text, players, panel - (inLines ? 9 + totalWidth : isFramed ? 11 : 8));
  const leading = winner === undefined ? leaders(seats) : [winner];
  return (
    <Box
      width={width}
      height={SEATS_HEIGHT}
      flexShrink={0}
      flexWrap="wrap"
      paddingTop={Number(rows === 2)}
    >
      {seats.map(({ total, outIn }, seat) => {
        const isNext = seat === toMove && !pad.cursor.mending;
        const leads = leading.includes(seat);
        const player = {
          name: names[seat],
          badge: badges[seat],
          total,
          leads,
          outIn,
          toMove: isNext,
        };
        const isOut = outIn !== undefined && !view.away.includes(seat);
        const entered = (isOut ? bad.bold : view.entries[seat] ? bold : plain)(
          entryWords(text, pad, seat),
        );
        const name = nameLine(text, player, panel < 34 || winner !== undefined);
        if (!isFramed) {
          const points = bold(figure(total));
          const line = firstToFit(
            panel,
            [`${entered} ${padStart(points, 4)} `, `${points} `].map((right) =>
              spread(`${name} `, right, panel),
            ),
          );
          const under = firstToFit(panel, [`  ${points}  ${entered}`, `  ${points}`]);
          return (
            <Box key={seat} width={panel}>
              <Lines>{inLines ? line : [name, under]}</Lines>
            </Box>
          );
        }
        return (
          <Box
            key={seat}
            width={panel}
            flexGrow={1}
            flexDirection="column"
            paddingX={1}
            borderStyle={isNext ? 'bold' : 'round'}
            {...(isNext ? { borderColor: seatColor(badges[seat]) } : { borderDimColor: true })}
          >
            <Lines>{[name, totalLine(player, limit, panel - 4), entered]}</Lines>
          </Box>
        );
      })}
    </Box>
  );
}
