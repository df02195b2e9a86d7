// The chart of a game, or of many games, across the width that there is.

import { best, chunks, range, seatsFrom } from '../../src/core/lists.ts';
import { GRADES, isMistake } from '../../src/core/verdict.ts';
import type { Room } from '../../src/store/window.ts';
import { type ChartColumn, chartLines, type GameChart } from '../../src/words/chart.ts';
import { center } from '../../src/words/format.ts';
import { GRADE_MARKS } from '../../src/words/verdicts.ts';
import { bad, dim, type Paint, seatMark, seatPaint } from '../paint.ts';

export const SCALE_WIDTH = 7;

type Plot = Pick<GameChart, 'columns' | 'low' | 'high' | 'label'>;

interface Spacing {
  readonly columns: readonly ChartColumn[];
  /** From the start of one column to the start of the next, and how much of that is drawn. */
  readonly step: number;
  readonly thickness: number;
}

/** With more values than room, each column shows the last of a few, and their worst grade. */
function spaceOut(all: readonly ChartColumn[], chartWidth: number): Spacing {
  const width = chartWidth - SCALE_WIDTH;
  const columns = chunks(all, Math.ceil(all.length / width)).map((group) => {
    const { grade } = best(group, (one) => GRADES.indexOf(one.grade ?? 'best'));
    return { ...group[group.length - 1], grade };
  });
  const step = Math.min(9, Math.floor(width / Math.max(1, columns.length)));
  return { columns, step, thickness: Math.max(1, step > 3 ? step - 2 : step - 1) };
}

/** A column for each value but zero, beside a scale. */
export function columnChart(plot: Plot, paint: Paint, { width, height }: Room): string[] {
  const { columns, step, thickness } = spaceOut(plot.columns, width);
  const drawLine = (blockFor: (value: number) => string): string =>
    paint(
      columns
        .map(({ value }) => (value ? blockFor(value) : '').repeat(thickness).padEnd(step))
        .join(''),
    );
  return chartLines({ ...plot, height, width: SCALE_WIDTH }, drawLine, dim);
}

/**
 * A line for each seat, which starts from 0 and steps to the seat's symbol after each round. The
 * `own` seat's is heavy, and lies over the others.
 */
export function lineChart(
  plot: Plot,
  badges: readonly number[],
  own: number,
  { width, height }: Room,
): string[] {
  const { low, high } = plot;
  const { columns, step, thickness } = spaceOut(plot.columns, width);
  const grid = range(height).map(() => range(columns.length * step).map(() => ' '));
  const rowOf = (value: number): number =>
    Math.round(((high - value) / (high - low)) * (height - 1));
  const symbols: (() => void)[] = [];
  for (const seat of seatsFrom(own + 1, badges.length)) {
    const across = seat === own ? '━' : '─';
    const put = (row: number, column: number, glyph: string): void => {
      grid[row][column] = seatPaint(badges[seat])(glyph);
    };
    // The seats step side by side where there is room, so that their upright strokes stay apart.
    const offset = Math.min(step - 1, seat + Math.max(0, (thickness - badges.length) >> 1));
    let [row, column] = [rowOf(0), -1];
    columns.forEach(({ seats }, place) => {
      const value = seats?.[seat];
      if (value === undefined) return;
      const [toRow, toColumn] = [rowOf(value), place * step + offset];
      while (++column < toColumn) put(row, column, across);
      put(row, column, toRow === row ? across : toRow < row ? '╯' : '╮');
      for (let between = Math.min(row, toRow) + 1; between < Math.max(row, toRow); between++)
        put(between, column, '│');
      row = toRow;
      symbols.push(() => put(toRow, toColumn, seatMark(badges[seat])));
    });
  }
  for (const putSymbol of symbols) putSymbol();
  return chartLines({ ...plot, height, width: SCALE_WIDTH }, (_, line) => grid[line].join(''), dim);
}

/** The two lines under a game's chart: its rounds, and the marks of their worst mistakes. */
export function footLines(chart: GameChart, width: number): string[] {
  const { columns, step, thickness } = spaceOut(chart.columns, width);
  const mistakes = columns.map(({ grade = 'best' }) =>
    center(isMistake({ grade }) ? GRADE_MARKS[grade] : '', thickness).padEnd(step),
  );
  let rounds = '';
  columns.forEach(({ round }, place) => {
    const number = center(String(round), thickness).trimEnd();
    const start = place * step;
    const fits =
      (place === 0 || rounds.length < start) && SCALE_WIDTH + start + number.length <= width;
    if (fits) rounds = rounds.padEnd(start) + number;
  });
  return [
    dim(chart.axis.padEnd(SCALE_WIDTH) + rounds),
    bad.bold(' '.repeat(SCALE_WIDTH) + mistakes.join('')),
  ];
}
