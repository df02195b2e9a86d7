import chalk, { type BackgroundColorName, type ForegroundColorName } from 'chalk';
import { Text, type TextProps } from 'ink';
import { memo, type ReactNode } from 'react';
import stringWidth from 'string-width';
import { sum } from '../../src/core/lists.ts';

const STYLES = ['color', 'backgroundColor', 'bold', 'dimColor', 'inverse'] as const;

export interface Span extends Pick<TextProps, (typeof STYLES)[number]> {
  readonly text: string;
}

export type Line = readonly Span[];

export const dim = (text: string): Span => ({ text, dimColor: true });

export const lineWidth = (line: Line): number => sum(line.map(({ text }) => stringWidth(text)));

/** One line at the left and another at the right of `width` columns. */
export function spread(left: Line, right: Line, width: number, fill: Span = { text: ' ' }): Line {
  const gap = Math.max(0, width - lineWidth(left) - lineWidth(right));
  return [...left, { ...fill, text: fill.text.repeat(gap) }, ...right];
}

const isStyledAlike = (a: Span, b: Span): boolean => STYLES.every((style) => a[style] === b[style]);

const isSameLine = (a: Line, b: Line): boolean =>
  a.length === b.length &&
  a.every((span, place) => span.text === b[place].text && isStyledAlike(span, b[place]));

const background = (color: string): BackgroundColorName =>
  `bg${color[0].toUpperCase()}${color.slice(1)}` as BackgroundColorName;

function painted({ text, color, backgroundColor, bold, dimColor, inverse }: Span): string {
  let ink = chalk;
  if (color) ink = ink[color as ForegroundColorName];
  if (backgroundColor) ink = ink[background(backgroundColor)];
  if (bold) ink = ink.bold;
  if (dimColor) ink = ink.dim;
  return inverse ? ink.inverse(text) : ink(text);
}

/** Ink's time goes by the number of elements, so the lines are painted as one string. */
function DrawnLines({ lines }: { lines: readonly Line[] }): ReactNode {
  if (lines.length === 0) return null;
  return <Text>{lines.map((line) => line.map(painted).join('') || ' ').join('\n')}</Text>;
}

/** A key changes few lines, and comparing them is cheaper than drawing them again. */
export const Lines = memo(
  DrawnLines,
  ({ lines: a }, { lines: b }) =>
    a.length === b.length && a.every((line, row) => isSameLine(line, b[row])),
);
