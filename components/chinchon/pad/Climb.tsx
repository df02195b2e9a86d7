import { memo } from 'react';
import type { Pad } from '../../../src/games/chinchon/pad/rules.ts';
import { chinchonWords } from '../../../src/games/chinchon/words/words.ts';
import type { TableView } from '../../../src/live/table-view.ts';
import { chartLines } from '../../../src/words/chart.ts';
import { center } from '../../../src/words/format.ts';
import { useText } from '../../context.ts';
import { Lines } from '../../Lines.tsx';
import { dim, seatMark, seatPaint } from '../../paint.ts';

/** The figures at the left, and the axis. */
const AXIS = 6;

interface Props {
  readonly table: TableView<Pad>;
  readonly width: number;
  readonly height: number;
}

/** Each seat's total after each of the latest hands, as columns that rise toward the limit. */
export const Climb = memo(({ table: { view, badges }, width, height }: Props) => {
  const text = useText();
  const { sheet, options } = view;
  const rows = height - 4;
  const group = 2 * badges.length + 2;
  const lines = sheet.slice(-Math.floor((width - AXIS) / group));
  const across = (cell: (total: number, badge: number) => string): string =>
    lines
      .map(({ totals, scores }) =>
        totals.map((total, seat) => (scores[seat] === null ? '  ' : cell(total, badges[seat]))),
      )
      .map((cells) => ` ${cells.join('')} `)
      .join('');
  // The limit has a line of its own, just above the columns.
  const scale = {
    low: 0,
    high: options.limit,
    height: rows,
    width: AXIS,
    label: (total: number) => (total ? '' : '0'),
  };
  const drawLine = (blockFor: (total: number) => string): string =>
    across((total, badge) => (total > 0 ? seatPaint(badge)(blockFor(total).repeat(2)) : '  '));
  const columns = chartLines(scale, drawLine, dim);
  const first = sheet.length - lines.length + 1;
  const numbers = lines.map((_, place) => center(String(first + place), group)).join('');
  const drawn = [
    dim(center(chinchonWords(text).pad.climb, width)),
    dim(`${String(options.limit).padStart(AXIS - 2)} ┼${'╌'.repeat(width - AXIS)}`),
    ...columns,
    ' '.repeat(AXIS) + across((_, badge) => seatPaint(badge)(`${seatMark(badge)} `)),
    dim(chinchonWords(text).sheet.hand.padEnd(AXIS) + numbers),
  ];
  return <Lines>{drawn}</Lines>;
});
