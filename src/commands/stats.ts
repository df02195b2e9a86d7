import { identity } from '../core/players.ts';
import {
  addFeats,
  type FeatTotals,
  featsOf,
  gamesCountedIn,
  headToHead,
  type PlayerStats,
  seatIn,
  statsByPlayer,
} from '../core/stats.ts';
import type { Summary } from '../core/summary.ts';
import { quoted } from '../core/text.ts';
import { groupName } from '../words/format.ts';
import { featsTable, gamesTable, rivalsTable, statsTable } from '../words/history.ts';
import { Problem } from '../words/words.ts';
import type { Flags } from './arguments.ts';
import { type CommandContext, type Report, summaryJson } from './report.ts';

const LATEST = 15;

/** These take a replay of each game, so they are worked out only for the player asked about. */
function countFeats(
  standing: PlayerStats,
  games: readonly Summary[],
  { saves }: CommandContext,
): FeatTotals {
  const feats = gamesCountedIn(standing, games).map((game) =>
    featsOf(saves.open(game.file), seatIn(game, standing.name)),
  );
  return addFeats({}, feats);
}

export async function stats({ player }: Flags, tools: CommandContext): Promise<Report> {
  const { games } = await tools.listSaves();
  const asked = player === undefined ? undefined : identity(player.normalize().trim());
  const records = statsByPlayer(games).map((standing) => ({
    ...standing,
    feats: identity(standing.name) === asked ? countFeats(standing, games, tools) : undefined,
  }));
  if (player !== undefined && !records.some(({ feats }) => feats))
    throw new Problem(({ cli }) => cli.noSuchPlayer(quoted(player)));
  const pairs = headToHead(games);
  return {
    json: { games: games.map(summaryJson), records, headToHead: pairs },
    lines(text) {
      const { history } = text.common;
      if (games.length === 0) return [history.empty];
      const latest = games.slice(0, LATEST);
      const details = records.flatMap(({ feats, ...standing }) =>
        feats
          ? [
              '',
              `${standing.name}, ${groupName(text, standing)}`,
              ...featsTable(text, standing, feats),
            ]
          : [],
      );
      return [
        ...(records.length > 0 ? statsTable(text, records, tools.drawn) : [history.noRecords]),
        ...details,
        ...(pairs.length > 0 ? ['', ...rivalsTable(text, pairs)] : []),
        '',
        ...gamesTable(text, latest),
        ...(games.length > LATEST ? [history.more(games.length - LATEST)] : []),
        ...(latest.some(({ marks }) => marks.length > 0) ? [history.markedNote] : []),
      ];
    },
  };
}
