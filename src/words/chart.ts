import { range } from '../core/lists.ts';
import type { Grade } from '../core/verdict.ts';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';

interface Range {
  readonly low: number;
  readonly high: number;
  /** In lines. */
  readonly height: number;
}

/** The scale at the left of a chart. Its `width` includes the axis. */
interface Scale extends Range {
  readonly width: number;
  /** For the top and the bottom line. */
  label(value: number): string;
}

/**
 * The piece of a column that lies on one line, counted from the top. The lowest value is a sliver.
 */
function blockAt({ low, high, height }: Range, line: number, value: number): string {
  const share = high === low ? 0.5 : (value - low) / (high - low);
  const eighths = 1 + Math.round(share * (height * 8 - 1)) - 8 * (height - 1 - line);
  return EIGHTHS[Math.min(Math.max(eighths, 0), 8)];
}

/** A chart of one line, with no scale. */
export function sparkline(values: readonly number[]): string {
  const span = { low: Math.min(...values), high: Math.max(...values), height: 1 };
  return values.map((value) => blockAt(span, 0, value)).join('');
}

/**
 * A chart of columns beside a scale. `drawLine` spaces and colours one line of the columns, and
 * `block` gives it the piece of a value's column that belongs there.
 */
export function chartLines(
  scale: Scale,
  drawLine: (block: (value: number) => string, line: number) => string,
  paintScale: (scale: string) => string,
): string[] {
  const { low, high, height, width, label } = scale;
  return range(height).map((line) => {
    const figure = line === 0 ? label(high) : line === height - 1 ? label(low) : '';
    const axis = `${figure.padStart(width - 2)} ${figure ? '┤' : '│'}`;
    return paintScale(axis) + drawLine((value) => blockAt(scale, line, value), line);
  });
}

export interface ChartColumn {
  /** Missing until it is known. */
  readonly value?: number;
  readonly round?: number;
  /** The worst grade among the decisions that this column covers. */
  readonly grade?: Grade;
  /** With every seat's value, the chart has a line for each seat in place of its columns. */
  readonly seats?: readonly (number | undefined)[];
}

/** How a game went, for a chart. */
export interface GameChart {
  readonly title: string;
  /** What the rounds are called, and what a player holds. */
  readonly axis: string;
  readonly held: string;
  readonly columns: readonly ChartColumn[];
  readonly low: number;
  readonly high: number;
  label(value: number): string;
}

/** One seat's values in a sentence, for a screen reader. */
export function spokenChart({ title, columns, label }: GameChart, seat: number): string {
  const values = columns.flatMap(({ value, seats }) => seats?.[seat] ?? value ?? []);
  return `${title}: ${values.map((value) => label(value)).join(', ')}.`;
}
