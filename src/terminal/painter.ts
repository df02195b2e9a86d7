import { BLANK, type Cell, readCells } from './cells.ts';

interface Canvas {
  readonly columns: number;
  readonly rows: number;
  readonly color: boolean;
}

/** Rewriting this many unchanged cells costs no more than moving the cursor past them. */
const SHORT_GAP = 4;

const isSame = (a: Cell = BLANK, b: Cell = BLANK): boolean =>
  a.glyph === b.glyph && a.style === b.style;

function restyled(from: string, to: string): string {
  if (from === to) return '';
  const [had, wanted] = [from, to].map((style) => (style ? style.split(' ') : []));
  const onlyAdds = had.every((code) => wanted.includes(code));
  const codes = onlyAdds ? wanted.filter((code) => !had.includes(code)) : to ? [0, ...wanted] : [];
  return `\x1b[${codes.join(';')}m`;
}

/** Returns a function that turns each frame into the bytes that change the last one into it. */
export function createPainter({ columns, rows, color }: Canvas): (frame: string) => string {
  const painted: { line: string; cells: Cell[] }[] = [];
  let bytes = '\x1b[m\x1b[2J';
  let style = '';

  function paintRow(row: number, old: Cell[], cells: Cell[]): void {
    // Terminals disagree on the width of emoji. A row that has any is erased and written again,
    // with the cursor set after each.
    const wipe = [old, cells].some((line) => line.some(({ narrow }) => !narrow));
    if (wipe) bytes += `\x1b[${row + 1}H${restyled(style, '')}\x1b[K`;
    if (wipe) style = '';
    const before = wipe ? [] : old;
    let cursor = -Infinity;
    for (let column = 0; column < Math.max(before.length, cells.length); column++) {
      if (isSame(before[column], cells[column]) || cells[column]?.glyph === '') continue;
      if (column - cursor > SHORT_GAP) {
        bytes += `\x1b[${row + 1};${column + 1}H`;
        cursor = column;
      }
      while (cursor >= 0 && cursor <= column) {
        const cell = cells[cursor] ?? BLANK;
        bytes += restyled(style, cell.style) + cell.glyph;
        style = cell.style;
        cursor = cell.narrow ? cursor + 1 : -Infinity;
      }
    }
  }

  return (frame) => {
    const lines = frame.split('\n');
    for (let row = 0; row < rows; row++) {
      const line = lines[row] ?? '';
      if (line === (painted[row]?.line ?? '')) continue;
      const cells = readCells(line, color).slice(0, columns);
      paintRow(row, painted[row]?.cells ?? [], cells);
      painted[row] = { line, cells };
    }
    const changes = bytes + restyled(style, '');
    bytes = style = '';
    return changes;
  };
}
