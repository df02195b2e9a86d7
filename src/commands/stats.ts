import { standingsOf } from '../core/history.ts';
import type { Shelf } from '../storage/saves.ts';
import { tabulate } from '../text/format.ts';
import { standingCells, summaryCells } from '../text/history.ts';
import type { Report } from './report.ts';

const LATEST = 15;

export function stats({ games }: Shelf, drawn: boolean): Report {
  const records = standingsOf(games);
  return {
    json: { games, records },
    lines(text) {
      const { history } = text.common;
      if (games.length === 0) return [history.empty];
      const latest = games.slice(0, LATEST);
      const standings = records.map((record) =>
        drawn
          ? standingCells(text, record)
          : standingCells(text, record).with(-1, record.recent.join(' ')),
      );
      return [
        ...(records.length > 0
          ? tabulate([history.columns, ...standings], 'llrrrrrl')
          : [history.noRecords]),
        '',
        ...tabulate(
          [history.gameColumns, ...latest.map((game) => summaryCells(text, game))],
          'llll',
        ),
        ...(games.length > LATEST ? [history.more(games.length - LATEST)] : []),
        ...(latest.some(({ marks }) => marks.length > 0) ? [history.markedNote] : []),
      ];
    },
  };
}
