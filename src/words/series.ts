import type { SeriesStandings } from '../core/series.ts';
import { figure, nameOf } from './format.ts';
import type { Words } from './words.ts';

export function spokenSeries(text: Words, { games, rows }: SeriesStandings): string {
  const { title, columns } = text.common.series;
  const each = rows.map(
    ({ name, wins, points }) =>
      `${nameOf(text, name)}: ${columns[0]} ${wins}, ${columns[1]} ${figure(points)}.`,
  );
  return [`${title(games)}.`, ...each].join(' ');
}
