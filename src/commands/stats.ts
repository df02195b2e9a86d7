import { standings } from '../core/standings.ts';
import type { Shelf } from '../storage/saves.ts';
import { gamesTable, standingsTable } from '../text/history.ts';
import { type Report, summaryJson } from './report.ts';

const LATEST = 15;

export function stats({ games }: Shelf, drawn: boolean): Report {
  const records = standings(games);
  return {
    json: { games: games.map(summaryJson), records },
    lines(text) {
      const { history } = text.common;
      if (games.length === 0) return [history.empty];
      const latest = games.slice(0, LATEST);
      return [
        ...(records.length > 0 ? standingsTable(text, records, drawn) : [history.noRecords]),
        '',
        ...gamesTable(text, latest),
        ...(games.length > LATEST ? [history.more(games.length - LATEST)] : []),
        ...(latest.some(({ marks }) => marks.length > 0) ? [history.markedNote] : []),
      ];
    },
  };
}
