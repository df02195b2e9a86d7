// The chart of a game, or of many games: a column for each value, across the width that there is.

import { best, range } from '../../src/core/lists.ts';
import { GRADES, isWorse } from '../../src/core/verdict.ts';
import type { Room } from '../../src/store/state.ts';
import { type ChartColumn, chartLines, type GameChart } from '../../src/words/chart.ts';
import { center } from '../../src/words/format.ts';
import { GRADE_MARKS } from '../../src/words/verdicts.ts';
import { bad, dim, type Paint, seatMark, seatPaint } from '../paint.ts';

export const SCALE_WIDTH = 7;

type Plot = Omit<GameChart, 'title' | 'axis'>;

interface Spacing {
  readonly columns: readonly ChartColumn[];
  /** From the start of one column to the start of the next, and how much of that is drawn. */
  readonly step: number;
  readonly thickness: number;
}

/** With more values than room, each column shows the last of a few, and their worst grade. */
function spaceOut(all: readonly ChartColumn[], chartWidth: number): Spacing {
  const width = chartWidth - SCALE_WIDTH;
  const each = Math.ceil(all.length / width);
  const columns = range(Math.ceil(all.length / each)).map((column) => {
    const group = all.slice(column * each, (column + 1) * each);
    const { grade } = best(group, (one) => GRADES.indexOf(one.grade ?? 'best'));
    return { ...group[group.length - 1], grade };
  });
  const step = Math.min(9, Math.floor(width / Math.max(1, columns.length)));
  return { columns, step, thickness: Math.max(1, step - 1) };
}

/** The columns and their scale. Each rival's value is shown by the symbol of their badge. */
export function plotLines(
  plot: Plot,
  paint: Paint,
  badges: readonly number[],
  { width, height }: Room,
): string[] {
  const { low, high } = plot;
  const { columns, step, thickness } = spaceOut(plot.columns, width);
  const lineOf = (value: number): number =>
    height - 1 - Math.min(height - 1, Math.floor((height * (value - low)) / (high - low)));
  const drawLine = (blockFor: (value: number) => string, line: number): string =>
    columns
      .map(({ value, rivals = [] }) => {
        const symbols = badges
          .filter((_, seat) => rivals[seat] !== undefined && lineOf(rivals[seat]) === line)
          .slice(0, thickness)
          .map((badge) => seatPaint(badge)(seatMark(badge)));
        const blocks = (value === undefined ? ' ' : blockFor(value)).repeat(
          thickness - symbols.length,
        );
        return symbols.join('') + paint(blocks) + ' '.repeat(step - thickness);
      })
      .join('');
  return chartLines({ ...plot, height, width: SCALE_WIDTH }, drawLine, dim);
}

/** The two lines under a game's chart: the marks of its mistakes, and its rounds. */
export function footLines(chart: GameChart, width: number): string[] {
  const { columns, step, thickness } = spaceOut(chart.columns, width);
  const mistakes = columns.map(({ grade = 'best' }) =>
    center(isWorse(grade, 'fine') ? GRADE_MARKS[grade] : '', thickness).padEnd(step),
  );
  let rounds = '';
  columns.forEach(({ round }, place) => {
    const isNew = round !== undefined && round !== columns[place - 1]?.round;
    const number = center(String(round), step - 1).trimEnd();
    const start = place * step;
    const fits =
      (place === 0 || rounds.length < start) && SCALE_WIDTH + start + number.length <= width;
    if (isNew && fits) rounds = rounds.padEnd(start) + number;
  });
  return [
    bad.bold(' '.repeat(SCALE_WIDTH) + mistakes.join('')),
    dim(chart.axis.padEnd(SCALE_WIDTH) + rounds),
  ];
}
