import { nameOfRules } from '../core/own-rules.ts';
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
import { dateOf, groupName, listOf } from '../words/format.ts';
import { featRows, featsGrid, gamesGrid, rivalsGrid, statsGrid } from '../words/history.ts';
import { firstDayOf, PERIODS, playedSince } from '../words/periods.ts';
import { findNamed, folded } from '../words/spelling.ts';
import { Problem } from '../words/words.ts';
import { type CommandContext, type Flags, misuse, type Report } from './command.ts';
import { summaryJson } from './report.ts';

const LATEST = 15;

const withGameName = (group: StatsGroup): object => ({
  ...group,
  game: group.game.name,
  rules: group.rules && nameOfRules(group.rules),
});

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

/** The first day that `--since` takes in. */
function parseSince(typed: string): string {
  const period = findNamed(typed, PERIODS, ({ cli }, id) => cli.periods[id]);
  if (period) return firstDayOf(period, dateOf(new Date()));
  const date = folded(typed);
  // The 30th of February would be read as a day in March.
  if (/^\d{4}-/.test(date) && new Date(date).toJSON()?.slice(0, 10) === date) return date;
  throw misuse((cli, { common }) =>
    cli.notOneOf('--since', quoted(typed), listOf([...PERIODS, cli.aDate], common.or)),
  );
}

export async function stats({ player, since }: Flags, context: CommandContext): Promise<Report> {
  const firstDay = since === undefined ? undefined : parseSince(since);
  const { games: all, problems } = await context.saves.list();
  const games = firstDay ? playedSince(all, firstDay) : all;
  for (const { say } of problems) context.warn(say);
  const asked = player === undefined ? undefined : identity(player.normalize().trim());
  const records = statsByPlayer(games).map((player) => ({
    ...player,
    feats: identity(player.name) === asked ? countFeats(player, games, context) : undefined,
  }));
  // Someone who hasn't played since that day is still a player.
  const known = (): PlayerStats[] => (firstDay ? statsByPlayer(all) : records);
  if (player !== undefined && !known().some(({ name }) => identity(name) === asked))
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
      if (games.length === 0) return [firstDay ? history.noneSince(firstDay) : history.empty];
      const latest = games.slice(0, LATEST);
      const details = records.flatMap(({ feats, ...player }) =>
        feats && featRows(text, player, feats).length > 1
          ? ['', `${player.name}, ${groupName(text, player)}`, ...featsGrid(text, player, feats)]
          : [],
      );
      return [
        ...(records.length > 0 ? statsGrid(text, records, context.drawn) : [history.noRecords]),
        ...details,
        ...(pairs.length > 0 ? ['', ...rivalsGrid(text, pairs)] : []),
        '',
        ...gamesGrid(text, latest),
        ...(games.length > LATEST ? [history.more(games.length - LATEST)] : []),
        ...(latest.some(({ marks }) => marks.length > 0) ? [history.markedNote] : []),
      ];
    },
  };
}
