import { BLANK, type Cell, cutAt, readCells, writeCells } from '../cells.ts';
import quickWidth from './string-width.ts';

type Transformer = (line: string, index: number) => string;
type Clip = Partial<Record<'x1' | 'x2' | 'y1' | 'y2', number>>;

interface Piece {
  readonly x: number;
  readonly line: string;
}

function slice(line: string, from: number, to: number): string {
  if (from === 0 && (to === Infinity || to >= quickWidth(line))) return line;
  const cells = readCells(line);
  cutAt(cells, from);
  cutAt(cells, to);
  return writeCells(cells.slice(from, Math.max(0, to)));
}

/** Each piece covers those that were written before it. */
function overlay(pieces: readonly Piece[]): string {
  const row: Cell[] = [];
  for (const { x, line } of pieces) {
    const cells = readCells(line);
    if (cells.length === 0) continue;
    while (row.length < x) row.push(BLANK);
    cutAt(row, x);
    cutAt(row, x + cells.length);
    row.splice(x, cells.length, ...cells);
  }
  return writeCells(row);
}

function join(pieces: readonly Piece[]): string {
  let joined = '';
  let width = 0;
  for (const { x, line } of pieces.toSorted((a, b) => a.x - b.x)) {
    if (x < width) return overlay(pieces);
    joined += ' '.repeat(x - width) + line;
    width = x + quickWidth(line);
  }
  return joined;
}

/**
 * Stands in for Ink's `Output`, which takes every frame apart into styled characters and puts it
 * together again. This one does so only where texts overlap or are clipped.
 */
export default class Output {
  private readonly rows: Piece[][];
  private readonly clips: Clip[] = [];

  constructor({ height }: { height: number }) {
    this.rows = Array.from({ length: height }, () => []);
  }

  clip(clip: Clip): void {
    this.clips.push(clip);
  }

  unclip(): void {
    this.clips.pop();
  }

  write(x: number, y: number, text: string, options: { transformers: Transformer[] }): void {
    const { x1 = x, x2 = Infinity, y1 = y, y2 = Infinity } = this.clips.at(-1) ?? {};
    const [left, top] = [Math.max(x, x1), Math.max(y, y1)];
    // Ink draws nothing of a text that starts above the frame.
    if (top < 0) return;
    const lines = text.split('\n').slice(top - y, Math.max(0, y2 - y));
    lines.forEach((whole, index) => {
      const styled = options.transformers.reduce(
        (inner, transform) => transform(inner, index),
        slice(whole, left - x, x2 - x),
      );
      // Wrapping can leave a style open at the end of a line.
      const line = whole !== text && styled.includes('\x1b') ? `${styled}\x1b[0m` : styled;
      const piece = left < 0 ? { x: 0, line: slice(line, -left, Infinity) } : { x: left, line };
      if (line) this.rows[top + index]?.push(piece);
    });
  }

  get(): { output: string; height: number } {
    const lines = this.rows.map((pieces) => join(pieces).trimEnd());
    return { output: lines.join('\n'), height: lines.length };
  }
}
