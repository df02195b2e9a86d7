import { identity } from '../core/players.ts';
import {
  addFeats,
  type FeatTotals,
  featsOf,
  gamesCountedIn,
  headToHead,
  type PlayerStats,
  type StatsGroup,
  seatIn,
  statsByPlayer,
} from '../core/stats.ts';
import type { Summary } from '../core/summary.ts';
import { quoted } from '../core/text.ts';
import { groupName } from '../words/format.ts';
import { featsTable, gamesTable, rivalsTable, statsTable } from '../words/history.ts';
import { Problem } from '../words/words.ts';
import type { CommandContext, Flags, Report } from './command.ts';
import { summaryJson } from './report.ts';

const LATEST = 15;

const withGameName = (group: StatsGroup): object => ({ ...group, game: group.game.name });

/** Feats take a replay of each game, so they are counted only for the player asked about. */
function countFeats(
  player: PlayerStats,
  games: readonly Summary[],
  { saves }: CommandContext,
): FeatTotals {
  const feats = gamesCountedIn(player, games).map((game) =>
    featsOf(saves.open(game.file), seatIn(game, player.name)),
  );
  return addFeats({}, feats);
}

export async function stats({ player }: Flags, context: CommandContext): Promise<Report> {
  const { games, problems } = await context.saves.list();
  for (const { say } of problems) context.warn(say);
  const asked = player === undefined ? undefined : identity(player.normalize().trim());
  const records = statsByPlayer(games).map((player) => ({
    ...player,
    feats: identity(player.name) === asked ? countFeats(player, games, context) : undefined,
  }));
  if (player !== undefined && !records.some(({ feats }) => feats))
    throw new Problem(({ cli }) => cli.noSuchPlayer(quoted(player)));
  const pairs = headToHead(games);
  return {
    json: {
      games: games.map(summaryJson),
      records: records.map(withGameName),
      headToHead: pairs.map(withGameName),
    },
    lines(text) {
      const { history } = text.common;
      if (games.length === 0) return [history.empty];
      const latest = games.slice(0, LATEST);
      const details = records.flatMap(({ feats, ...player }) =>
        feats
          ? ['', `${player.name}, ${groupName(text, player)}`, ...featsTable(text, player, feats)]
          : [],
      );
      return [
        ...(records.length > 0 ? statsTable(text, records, context.drawn) : [history.noRecords]),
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
