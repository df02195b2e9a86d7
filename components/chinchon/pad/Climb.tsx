import chalk from 'chalk';
import { Text } from 'ink';
import { memo } from 'react';
import { range } from '../../../src/core/lists.ts';
import type { Pad } from '../../../src/games/chinchon/pad/rules.ts';
import type { TableView } from '../../../src/store/table/spec.ts';
import { center } from '../../../src/words/format.ts';
import { seatMark } from '../../colors.ts';
import { useText } from '../../context.ts';
import { seatInk } from '../paint.ts';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';

/** The figures at the left, and the axis. */
const AXIS = 6;

interface Props {
  readonly sight: TableView<Pad>;
  readonly width: number;
  readonly height: number;
}

/** Each seat's total after each of the latest hands, as columns that rise toward the limit. */
export const Climb = memo(({ sight: { view, badges }, width, height }: Props) => {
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
  const columns = range(rows).map((row) => {
    const eighths = (total: number): number =>
      Math.ceil((8 * rows * total) / options.limit) - 8 * (rows - 1 - row);
    const cells = across((total, badge) =>
      seatInk(badge)(EIGHTHS[Math.min(Math.max(eighths(total), 0), 8)].repeat(2)),
    );
    return chalk.dim(`${(row === rows - 1 ? '0' : '').padStart(AXIS - 2)} │`) + cells;
  });
  const first = sheet.length - lines.length + 1;
  const numbers = lines.map((_, place) => center(String(first + place), group)).join('');
  const drawn = [
    chalk.dim(center(text.chinchonPad.climb, width)),
    chalk.dim(`${String(options.limit).padStart(AXIS - 2)} ┼${'╌'.repeat(width - AXIS)}`),
    ...columns,
    ' '.repeat(AXIS) + across((_, badge) => seatInk(badge)(`${seatMark(badge)} `)),
    chalk.dim(text.chinchon.sheet.hand.padEnd(AXIS) + numbers),
  ];
  return <Text>{drawn.join('\n')}</Text>;
});
