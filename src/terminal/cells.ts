import { graphemesOf } from '../core/text.ts';
import { isSingleWidth, splitRuns } from './single-width.ts';
import quickWidth from './tuning/string-width.ts';

/** One column of a line. The second column of a wide character has no glyph. */
export interface Cell {
  readonly glyph: string;
  /** Its colours and weight, as terminal (SGR) codes in a fixed order, with spaces between. */
  readonly style: string;
  /** Every terminal agrees that it takes one column. */
  readonly narrow: boolean;
}

export const BLANK: Cell = { glyph: ' ', style: '', narrow: true };

/** A code is a number or, for one of the 256 colours, three: `38;5;16`. */
const STYLE_CODE = /\x1b\[([\d;]*)m/;

const isForeground = (code: number): boolean =>
  (code >= 30 && code <= 39) || (code >= 90 && code <= 97);
const isBackground = (code: number): boolean =>
  (code >= 40 && code <= 49) || (code >= 100 && code <= 107);

const kindOf = (code: string): number => Number.parseInt(code, 10) || 0;

/**
 * A pen is the style in force. It has one place for each code from 1 (bold) to 9 (struck out), and
 * then these two for the colours. An empty place is off.
 */
const [FOREGROUND, BACKGROUND] = [10, 11];

function restyle(pen: string[], code: string, color: boolean): void {
  const kind = kindOf(code);
  if (kind === 0) pen.fill('');
  else if (kind <= 9) pen[kind] = code;
  else if (kind === 22) pen.fill('', 1, 3);
  else if (kind > 22 && kind <= 29) pen[kind - 20] = '';
  else if (color && isForeground(kind)) pen[FOREGROUND] = kind === 39 ? '' : code;
  else if (color && isBackground(kind)) pen[BACKGROUND] = kind === 49 ? '' : code;
}

function addText(cells: Cell[], text: string, style: string): void {
  splitRuns(text).forEach((run, index) => {
    if (index % 2 === 0) {
      for (let at = 0; at < run.length; at++) cells.push({ glyph: run[at], style, narrow: true });
      return;
    }
    for (const glyph of graphemesOf(run)) {
      const width = quickWidth(glyph);
      if (width > 0) cells.push({ glyph, style, narrow: isSingleWidth(glyph) });
      for (let extra = 1; extra < width; extra++) cells.push({ glyph: '', style, narrow: false });
    }
  });
}

/** Reads a line of a frame. Without `color` it keeps bold, inverse and the like. */
export function readCells(line: string, color = true): Cell[] {
  const cells: Cell[] = [];
  const pen = new Array<string>(BACKGROUND + 1).fill('');
  line.split(STYLE_CODE).forEach((part, index) => {
    if (index % 2 === 1) restyle(pen, part, color);
    else if (part) addText(cells, part, pen.filter(Boolean).join(' '));
  });
  return cells;
}

function opposite(code: number): number {
  if (code <= 9) return Math.max(22, code + 20);
  return isForeground(code) ? 39 : 49;
}

/**
 * The codes that change one style into another. It avoids a full reset, which would also undo the
 * style of any text around this one.
 */
function switchPen(from: string, to: string): string {
  if (from === to) return '';
  const [had, wanted] = [from, to].map((style) => (style ? style.split(' ') : []));
  return [...had.map(kindOf).map(opposite), ...wanted].map((code) => `\x1b[${code}m`).join('');
}

/** Turns cells back into a line with its style codes. */
export function writeCells(cells: readonly Cell[]): string {
  let line = '';
  let pen = '';
  for (const { glyph, style } of cells) {
    line += switchPen(pen, style) + glyph;
    pen = style;
  }
  return line + switchPen(pen, '');
}

/**
 * If cutting the line before `column` would split a wide character, replaces that character with
 * blanks.
 */
export function cutAt(cells: Cell[], column: number): void {
  if (cells[column]?.glyph !== '') return;
  let at = column;
  while (cells[at].glyph === '') at--;
  do cells[at] = { ...BLANK, style: cells[at].style };
  while (cells[++at]?.glyph === '');
}
