import { range } from '../../src/core/lists.ts';
import { block, ICE, ice, inverse, plain } from '../paint.ts';
import { pipsOf } from './faces.ts';

export interface DieSize {
  readonly width: number;
  /** Not counting its top and bottom edges. */
  readonly rows: number;
  readonly pip: string;
  /** Where the three columns and the three rows of pips start. A pip may lie across two rows. */
  readonly across: readonly number[];
  readonly down: readonly number[];
  /** The top and bottom edges of a solid die, which make it about square. */
  readonly edges: string;
}

export const DIE_SIZES: readonly DieSize[] = [
  { width: 5, rows: 3, pip: '●', across: [1, 2, 3], down: [0, 1, 2], edges: '▁▔' },
  { width: 7, rows: 3, pip: '●', across: [1, 3, 5], down: [0, 1, 2], edges: '▄▀' },
  { width: 12, rows: 5, pip: '██', across: [2, 5, 8], down: [0.5, 2, 3.5], edges: '▄▀' },
  { width: 16, rows: 7, pip: '██', across: [2, 7, 12], down: [1, 3, 5], edges: '▄▀' },
];

/** Five of these fill the narrowest window. */
export const NARROW_DIE = DIE_SIZES[1];

/** The width of five dice with one blank column between neighbours. */
export const rowWidth = ({ width }: DieSize): number => 5 * width + 4;

function pipRows({ width, rows, pip, across, down }: DieSize, face: number): string[] {
  const lines = range(rows).map(() => ' '.repeat(width));
  function put(row: number, column: number, drawn: string): void {
    lines[row] = lines[row].slice(0, column) + drawn + lines[row].slice(column + drawn.length);
  }
  for (const place of pipsOf(face)) {
    const [row, column] = [down[place.down], across[place.across]];
    if (Number.isInteger(row)) put(row, column, pip);
    else for (const half of [0, 1]) put(Math.floor(row) + half, column, ['▄▄', '▀▀'][half]);
  }
  return lines;
}

export function solidDie(size: DieSize, face: number, frozen: boolean): string[] {
  const [top, bottom] = [...size.edges].map((edge) =>
    (frozen ? ice : plain)(edge.repeat(size.width)),
  );
  const fill = frozen ? block(ICE) : inverse;
  return [top, ...pipRows(size, face).map((row) => fill(row)), bottom];
}

/** Without colour or block characters, it is the outline that tells frozen from free. */
export function outlinedDie(size: DieSize, face: number, frozen: boolean, paint = plain): string[] {
  const [topLeft, topRight, bottomLeft, bottomRight, along, side] = frozen ? '┏┓┗┛━┃' : '╭╮╰╯─│';
  const edge = along.repeat(size.width - 2);
  // Inside an outline, pips move in from the edge where there is room, and never lie across two
  // rows.
  const across = size.width === 7 ? [2, 3, 4] : size.across;
  const down = [Math.floor(size.down[0]), size.down[1], Math.ceil(size.down[2])];
  const pips = pipRows({ ...size, across, down }, face);
  return [
    topLeft + edge + topRight,
    ...pips.map((row) => side + row.slice(1, -1) + side),
    bottomLeft + edge + bottomRight,
  ].map((line) => (frozen ? ice : paint)(line));
}
