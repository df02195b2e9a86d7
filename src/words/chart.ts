import { best, range } from '../core/lists.ts';
import { GRADES, type Grade, isWorse } from '../core/verdict.ts';
import { center } from './format.ts';
import { GRADE_MARKS } from './verdicts.ts';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';

/** Columns of blocks, `height` lines tall. The lowest value still shows a sliver. */
export function columnChart(
  values: readonly number[],
  height: number,
  low = Math.min(...values),
  high = Math.max(...values),
): string[] {
  const share = (value: number): number => (high === low ? 0.5 : (value - low) / (high - low));
  const eighths = values.map((value) => 1 + Math.round(share(value) * (height * 8 - 1)));
  return range(height)
    .reverse()
    .map((line) =>
      eighths.map((top) => EIGHTHS[Math.min(Math.max(top - line * 8, 0), 8)]).join(''),
    );
}

export interface ChartColumn {
  /** Nothing, until it is known. */
  readonly value?: number;
  readonly round?: number;
  /** The worst of the decisions that it stands for. */
  readonly grade?: Grade;
  /** The other seats' values, where they are charted too. */
  readonly rivals?: readonly (number | undefined)[];
}

/** How a game went, for a chart. */
export interface GameChart {
  readonly title: string;
  /** What the rounds are called. */
  readonly axis: string;
  readonly bars: readonly ChartColumn[];
  readonly low: number;
  readonly high: number;
  label(value: number): string;
}

export const SCALE_WIDTH = 7;

/** Where there are more bars than columns, each column shows the last of a few, and their worst grade. */
function thinned(bars: readonly ChartColumn[], columns: number): ChartColumn[] {
  const each = Math.ceil(bars.length / columns);
  return range(Math.ceil(bars.length / each)).map((column) => {
    const group = bars.slice(column * each, (column + 1) * each);
    const { grade } = best(group, (bar) => GRADES.indexOf(bar.grade ?? 'best'));
    return { ...group[group.length - 1], grade };
  });
}

function roundNumbers(bars: readonly ChartColumn[], step: number, width: number): string {
  let line = '';
  bars.forEach(({ round }, place) => {
    const isNew = round !== undefined && round !== bars[place - 1]?.round;
    const number = center(String(round), step - 1).trimEnd();
    const fits =
      (place === 0 || line.length < place * step) && place * step + number.length <= width;
    if (isNew && fits) line = line.padEnd(place * step) + number;
  });
  return line;
}

/** The bars with their scale, a line that marks the mistakes, and a line of rounds. */
export function courseLines(
  course: GameChart,
  marks: readonly string[],
  size: { width: number; height: number },
): string[] {
  const { low, high, label, axis } = course;
  const { height } = size;
  const width = size.width - SCALE_WIDTH;
  const bars = thinned(course.bars, width);
  const step = Math.min(9, Math.floor(width / Math.max(1, bars.length)));
  const thick = Math.max(1, step - 1);
  const lineAt = (value: number): number =>
    height - 1 - Math.min(height - 1, Math.floor((height * (value - low)) / (high - low)));
  const columns = columnChart(
    bars.map(({ value = low }) => value),
    height,
    low,
    high,
  );
  const plot = columns.map((blocks, line) => {
    const cells = bars.map(({ value, rivals = [] }, place) => {
      const block = (value === undefined ? ' ' : blocks[place]).repeat(thick);
      const here = marks
        .filter((_, seat) => rivals[seat] !== undefined && lineAt(rivals[seat]) === line)
        .join('');
      return (here + block).slice(0, thick).padEnd(step);
    });
    const scale = line === 0 ? label(high) : line === height - 1 ? label(low) : '';
    return `${scale.padStart(SCALE_WIDTH - 2)} ${scale ? '┤' : '│'}${cells.join('')}`;
  });
  const mistakes = bars.map(({ grade = 'best' }) =>
    center(isWorse(grade, 'fine') ? GRADE_MARKS[grade] : '', thick).padEnd(step),
  );
  return [
    ...plot,
    ' '.repeat(SCALE_WIDTH) + mistakes.join(''),
    axis.padEnd(SCALE_WIDTH) + roundNumbers(bars, step, width),
  ];
}
