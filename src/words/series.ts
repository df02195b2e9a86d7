import type { Series } from '../core/series.ts';
import { figure, nameOf } from './format.ts';
import type { Words } from './words.ts';

/** A heading, then each seat's name, wins and points, in seat order. */
export function seriesRows(text: Words, players: readonly string[], series: Series): string[][] {
  const { title, columns } = text.common.series;
  const { games, wins, points } = series;
  const rows = players.map((player, seat) => [
    nameOf(text, player),
    ...[wins, points].map((list) => figure(list[seat] ?? 0)),
  ]);
  return [[title(games), ...columns], ...rows];
}

export function spokenSeries(text: Words, players: readonly string[], series: Series): string {
  const [[title, ...columns], ...rows] = seriesRows(text, players, series);
  const each = rows.map(
    ([name, wins, points]) => `${name}: ${columns[0]} ${wins}, ${columns[1]} ${points}.`,
  );
  return [`${title}.`, ...each].join(' ');
}
