import { Box } from 'ink';
import type { ReactNode } from 'react';
import { chunks, range, sum } from '../../src/core/lists.ts';
import { ellipsize, padStart } from '../../src/core/text.ts';
import type { ChinchonOptions } from '../../src/games/chinchon/rules/options.ts';
import {
  CUT_MARK,
  type SheetLine,
  sheetHeading,
  sheetRows,
} from '../../src/games/chinchon/words/sheet.ts';
import { chinchonWords } from '../../src/games/chinchon/words/words.ts';
import type { TableView } from '../../src/live/table-view.ts';
import { figure, widestOf } from '../../src/words/format.ts';
import { shortNames } from '../../src/words/names.ts';
import type { Words } from '../../src/words/words.ts';
import { ClickArea } from '../Clickable.tsx';
import { useText } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { bold, dim, highlight, markedName } from '../paint.ts';

interface Props {
  readonly table: TableView<{ readonly options: ChinchonOptions }>;
  readonly lines: readonly SheetLine[];
  readonly width: number;
  /** How many rows of scores to show. The sheet is five lines taller than that. */
  readonly rows: number;
  /** How many of the latest rows to leave out. */
  readonly scroll?: number;
  /** On a pad: the key that a click on a cell presses, and the cell that is being mended. */
  readonly presses?: (row: number, seat: number) => string;
  readonly chosen?: { readonly row: number; readonly seat: number };
  /** If the seats don't all fit, this one is among those that are shown. */
  readonly seatInView?: number;
  /** What the foot says in place of the limit. */
  readonly note?: string;
}

/** The least width at which a sheet's names have 11 columns each. */
export const sheetWidth = (seats: number): number => 8 + 16 * seats;

/** In a narrow sheet: the width of the frame and hand numbers, and a seat's least width. */
const NARROW = { margin: 9, column: 6 };

function seatsShown({ table: { players }, width, seatInView = 0 }: Props): number[] {
  const parts = Math.ceil(players.length / Math.floor((width - NARROW.margin) / NARROW.column));
  const groups = chunks(range(players.length), Math.ceil(players.length / parts));
  return groups.find((seats) => seats.includes(seatInView)) ?? groups[0];
}

/**
 * The sheet's cells, with two rows of headings. Where each hand's total has no room, the latest
 * totals stand under the names.
 */
function cellsIn(
  text: Words,
  { table: { players, badges }, lines, width }: Props,
  seats: readonly number[],
): { cells: string[][]; gap: number } {
  const isBrief = width < sheetWidth(players.length);
  const gap = isBrief ? 1 : 3;
  const column = Math.floor((width - (isBrief ? NARROW.margin : 8)) / seats.length) - gap;
  const heads = shortNames(text, players, column - 2).map((name, seat) =>
    bold(markedName(name, badges[seat])),
  );
  const totals = players.map((_, seat) =>
    figure(lines.findLast(({ scores }) => scores[seat] !== null)?.totals[seat] ?? 0),
  );
  const heading = isBrief
    ? [text.common.total, ...totals].map((cell) => bold(cell))
    : sheetHeading(text, players.length).map((cell) => dim(cell));
  const rows = sheetRows(text, lines, isBrief).map((row) =>
    isBrief ? row.map((cell) => ellipsize(cell, column)) : row,
  );
  const even = heads.map((head) => (isBrief ? padStart(head, column) : head));
  const cells = [['', ...even], heading, ...rows].map(([first, ...others]) => [
    first,
    ...seats.map((seat) => others[seat]),
  ]);
  return { cells, gap };
}

/** Each hand's points and totals, with who went out and who came back. The pad uses it too. */
export function ScoreSheet(props: Props): ReactNode {
  const { table, lines, rows, scroll = 0, presses, chosen, note } = props;
  const { limit } = table.view.options;
  const text = useText();
  const { sheet, rules } = chinchonWords(text);
  const seats = seatsShown(props);
  const { cells, gap } = cellsIn(text, props, seats);
  const widths = cells[0].map((_, column) => widestOf(cells.map((row) => row[column])));
  const [players, heading, ...hands] = cells.map((row, place) =>
    row
      .map((cell, column) => {
        const isChosen = chosen?.row === place - 2 && chosen.seat === seats[column - 1];
        const spaced = widths[column] + (column > 0 ? gap : 0);
        return padStart(isChosen ? highlight(`▸${cell}`) : cell, spaced);
      })
      .join(''),
  );
  const last = Math.min(hands.length - scroll, (chosen?.row ?? Infinity) + rows);
  const first = Math.max(last - rows, 0);
  const shown = hands.slice(first, first + rows);
  const hasCuts = lines.some(({ cutter }) => cutter !== undefined);
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0}>
      <Box borderStyle="round" borderDimColor paddingX={1}>
        <Box>
          <Lines>{[players, heading, ...(shown.length > 0 ? shown : [sheet.empty])]}</Lines>
          {presses &&
            shown.flatMap((_, row) =>
              seats.map((seat, column) => (
                <ClickArea
                  key={`${row} ${seat}`}
                  presses={presses(first + row, seat)}
                  left={sum(widths.slice(0, column + 1)) + gap * column}
                  top={row + 2}
                  width={widths[column + 1] + gap}
                />
              )),
            )}
        </Box>
      </Box>
      <Lines>
        {note
          ? bold(note)
          : dim(`${rules.limit(limit)}${hasCuts ? `   ${CUT_MARK} ${sheet.cutMark}` : ''}`)}
      </Lines>
    </Box>
  );
}
