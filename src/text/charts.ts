import { range } from '../core/lists.ts';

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
