import stringWidth from 'string-width';
import { range, sum } from '../core/lists.ts';
import { NAME_WIDTH } from '../core/players.ts';
import type { FeatTotal, FeatTotals, HeadToHead, PlayerStats, StatsGroup } from '../core/stats.ts';
import type { Summary } from '../core/summary.ts';
import { ellipsize } from '../core/text.ts';
import { sparkline } from './chart.ts';
import { dateOf, decimal, figure, groupName, nameOf, tabulate, widestOf } from './format.ts';
import type { Words } from './words.ts';

/** A star follows the score of a seat that has a mark. */
export const markedScore = ({ score, marks }: Summary['players'][number]): string =>
  `${figure(score)}${marks.length > 0 ? '*' : ''}`;

/**
 * Who played, with their scores. To fit a `width`, names are shortened and then players left out.
 */
export function scoresLine(text: Words, { players, target }: Summary, width = Infinity): string {
  const goal = target === undefined ? [] : [text.common.history.against(target)];
  const scores = (nameWidth: number): string[] =>
    players.map(
      (player) => `${ellipsize(nameOf(text, player.name), nameWidth)} ${markedScore(player)}`,
    );
  const fits = (line: string): boolean => stringWidth(line) <= width;
  for (let nameWidth = NAME_WIDTH + 2; nameWidth >= 4; nameWidth--) {
    const line = [...scores(nameWidth), ...goal].join(', ');
    if (fits(line)) return line;
  }
  const fewer = players.map(
    (_, left) =>
      `${scores(6)
        .slice(0, players.length - left)
        .join(', ')}, …`,
  );
  return fewer.find(fits) ?? '…';
}

export function gameName(text: Words, summary: Summary): string {
  if (summary.challenge) return text.common.history.challenge;
  return summary.game.pad ? summary.game.words(text).title : groupName(text, summary);
}

/** A game's date, name and outcome. */
export function summaryCells(text: Words, summary: Summary): string[] {
  const { history } = text.common;
  const { finished, winners, players, target, challenge } = summary;
  const againstTarget = winners.length > 0 ? history.won : history.lost;
  // A challenge's winner depends on everyone's attempts, so one game shows no win or loss.
  const solo = target === undefined || challenge ? history.finished : againstTarget;
  const shared = `★ ${nameOf(text, winners[0] ?? '')}${winners.length > 1 ? '…' : ''}`;
  return [
    dateOf(new Date(summary.updated)),
    gameName(text, summary),
    finished ? (players.length === 1 ? solo : shared) : history.unfinished,
  ];
}

/** The first line of a printed review. */
export function reviewHeading(text: Words, summary: Summary): string {
  const cells = summaryCells(text, summary).toSpliced(2, Number(summary.finished));
  return [...cells, scoresLine(text, summary)].join('  ');
}

/** One cell for each of `history.columns`. Unless `drawn`, the recent scores are figures. */
export function statsCells(text: Words, player: PlayerStats, drawn: boolean): string[] {
  const { name, games, wins, streak, best, mean, recent } = player;
  const figures = [games, wins, streak, best].map((each) => (each === null ? '–' : figure(each)));
  return [
    name,
    groupName(text, player),
    ...figures,
    mean === null ? '–' : decimal(text, mean, 0),
    drawn ? sparkline(recent) : recent.join(' '),
  ];
}

export function gamesGrid(text: Words, games: readonly Summary[], width = Infinity): string[] {
  const heading = text.common.history.gameColumns;
  const rows = games.map((game) => summaryCells(text, game));
  const taken = sum(
    range(3).map((column) => widestOf([heading, ...rows].map((row) => row[column])) + 2),
  );
  const scored = rows.map((row, place) => [...row, scoresLine(text, games[place], width - taken)]);
  return tabulate([heading, ...scored], 'llll');
}

export function statsGrid(text: Words, players: readonly PlayerStats[], drawn = true): string[] {
  const rows = players.map((player) => statsCells(text, player, drawn));
  return tabulate([text.common.history.columns, ...rows], 'llrrrrrl');
}

/** One cell for each of `history.rivalColumns`, with whoever leads on the left. */
export function rivalCells(text: Words, pair: HeadToHead): string[] {
  const { names, wins, ties } = pair;
  const [first, second] = wins[0] >= wins[1] ? [0, 1] : [1, 0];
  const score = `${wins[first]} – ${wins[second]}`;
  return [
    groupName(text, pair),
    nameOf(text, names[first]),
    score,
    nameOf(text, names[second]),
    String(ties),
  ];
}

export function rivalsGrid(text: Words, pairs: readonly HeadToHead[]): string[] {
  const rows = pairs.map((pair) => rivalCells(text, pair));
  return tabulate([text.common.history.rivalColumns, ...rows], 'lrrlr', 3);
}

/** A heading, then a row for each of a player's feats that the game has a name for. */
export function featRows(text: Words, { game, rules }: StatsGroup, totals: FeatTotals): string[][] {
  const { names, per } = game.words(text).feats ?? {};
  const words = text.common.history;
  const percent = (share: number): string => `${decimal(text, 100 * share, 0)}%`;
  const cells = ({ games, hits, total }: FeatTotal): string[] =>
    per
      ? [String(total), percent(total / (totals[per]?.total || 1))]
      : [percent(hits / games), decimal(text, total / games)];
  const rows = Object.entries(names?.(rules) ?? {}).flatMap(([feat, name]) => {
    const total = totals[feat];
    return total ? [[name, ...cells(total)]] : [];
  });
  return [['', ...(per ? words.countColumns : words.scoreColumns)], ...rows];
}

export const featsGrid = (text: Words, group: StatsGroup, totals: FeatTotals): string[] =>
  tabulate(featRows(text, group, totals), 'lrr');
