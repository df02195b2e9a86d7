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

/** Ink's time goes by the number of elements, so neighbours of one style share one. */
function merge(spans: Line): Span[] {
  const merged: Span[] = [];
  for (const span of spans) {
    const last = merged.at(-1);
    const isGap = !span.inverse && !last?.inverse && span.text.trim() === '';
    if (last && (isGap || isStyledAlike(last, span)))
      merged[merged.length - 1] = { ...last, text: last.text + span.text };
    else merged.push(span);
  }
  return merged;
}

function DrawnLines({ lines }: { lines: readonly Line[] }): ReactNode {
  if (lines.length === 0) return null;
  const spans = lines.flatMap((line, row) => [
    ...(row > 0 ? [{ text: '\n' }] : []),
    ...merge(line.length > 0 ? line : [{ text: ' ' }]),
  ]);
  return (
    <Text>
      {spans.map(({ text, ...style }, place) =>
        STYLES.every((name) => !style[name]) ? (
          text
        ) : (
          <Text key={place} {...style}>
            {text}
          </Text>
        ),
      )}
    </Text>
  );
}

/** A key changes few lines, and comparing them is cheaper than drawing them again. */
export const Lines = memo(
  DrawnLines,
  ({ lines: a }, { lines: b }) =>
    a.length === b.length && a.every((line, row) => isSameLine(line, b[row])),
);
