import stringWidth from 'string-width';
import { graphemesOf } from '../core/names.ts';
import { isNarrow } from './narrow.ts';

/** One column of a line. The second column of a wide character has no glyph. */
export interface Cell {
  readonly glyph: string;
  /** The SGR codes in force, in a fixed order and joined by semicolons. */
  readonly style: string;
  /** Every terminal agrees that it takes one column. */
  readonly narrow: boolean;
}

const isForeground = (code: number): boolean =>
  (code >= 30 && code <= 39) || (code >= 90 && code <= 97);
const isBackground = (code: number): boolean =>
  (code >= 40 && code <= 49) || (code >= 100 && code <= 107);

/** Bold, dim, inverse, foreground, background; 0 where it is off. */
type Pen = [number, number, number, number, number];

function restyle(pen: Pen, code: number, color: boolean): void {
  if (code === 0) pen.fill(0);
  else if (code === 1 || code === 2) pen[code - 1] = code;
  else if (code === 22) pen.fill(0, 0, 2);
  else if (code === 7 || code === 27) pen[2] = code === 7 ? 7 : 0;
  else if (color && isForeground(code)) pen[3] = code === 39 ? 0 : code;
  else if (color && isBackground(code)) pen[4] = code === 49 ? 0 : code;
}

/** Reads a line of a frame. Without `color` it keeps bold, dim and inverse, and drops the rest. */
export function cellsOf(line: string, color: boolean): Cell[] {
  const cells: Cell[] = [];
  const pen: Pen = [0, 0, 0, 0, 0];
  for (const [index, part] of line.split(/\x1b\[(\d*)m/).entries()) {
    if (index % 2 === 1) restyle(pen, Number(part), color);
    if (index % 2 === 1 || !part) continue;
    const style = pen.filter(Boolean).join(';');
    const narrow = isNarrow(part);
    for (const glyph of narrow ? part : graphemesOf(part)) {
      const width = narrow ? 1 : stringWidth(glyph);
      if (width > 0)
        cells.push({ glyph, style, narrow: narrow || (glyph.length === 1 && isNarrow(glyph)) });
      for (let extra = 1; extra < width; extra++) cells.push({ glyph: '', style, narrow: false });
    }
  }
  return cells;
}
