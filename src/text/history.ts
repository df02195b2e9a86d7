import type { Standing, Summary } from '../core/history.ts';
import { columnChart } from './charts.ts';
import { dateOf, decimal, nameOf, tabulate } from './format.ts';
import type { Text } from './text.ts';

/** Who played, with their scores. */
export function scoresOf(text: Text, { players, target }: Summary): string {
  const scores = players.map(({ name, score }) => `${nameOf(text, name)} ${score}`);
  return [...scores, ...(target === undefined ? [] : [text.common.history.against(target)])].join(
    ', ',
  );
}

/** A game's date, name, outcome and scores. A star follows the name of a marked game. */
export function summaryCells(text: Text, summary: Summary): string[] {
  const { history, games } = text.common;
  const { finished, winners, target, challenge, marks } = summary;
  const solo = winners.length > 0 ? history.won : history.lost;
  const outcome =
    target === undefined
      ? `★ ${nameOf(text, winners[0] ?? '')}${winners.length > 1 ? '…' : ''}`
      : solo;
  return [
    dateOf(new Date(summary.updated)),
    `${challenge ? history.challenge : games[summary.game]}${marks.length > 0 ? '*' : ''}`,
    finished ? outcome : history.unfinished,
    scoresOf(text, summary),
  ];
}

/** One cell for each of `history.columns`. Unless `drawn`, the recent scores are figures. */
export function standingCells(text: Text, standing: Standing, drawn: boolean): string[] {
  const { name, game, games, wins, streak, best, mean, recent } = standing;
  const figures = [games, wins, streak, best ?? '–'].map(String);
  return [
    name,
    text.common.games[game],
    ...figures,
    decimal(text, mean, 0),
    drawn ? columnChart(recent, 1)[0] : recent.join(' '),
  ];
}

export function gamesTable(text: Text, games: readonly Summary[]): string[] {
  const rows = games.map((game) => summaryCells(text, game));
  return tabulate([text.common.history.gameColumns, ...rows], 'llll');
}

export function standingsTable(text: Text, standings: readonly Standing[], drawn = true): string[] {
  const rows = standings.map((standing) => standingCells(text, standing, drawn));
  return tabulate([text.common.history.columns, ...rows], 'llrrrrrl');
}
