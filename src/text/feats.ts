import type { FeatTotal, FeatTotals } from '../core/feats.ts';
import type { StatsGroup } from '../core/standings.ts';
import { decimal, tabulate } from './format.ts';
import type { Words } from './text.ts';

/** A heading, then a row for each of a player's feats that the game has a name for. */
export function featRows(text: Words, { game, rules }: StatsGroup, totals: FeatTotals): string[][] {
  const { names, per } = text.games[game].feats;
  const words = text.common.history;
  const percent = (share: number): string => `${decimal(text, 100 * share, 0)}%`;
  const cells = ({ games, hits, total }: FeatTotal): string[] =>
    per
      ? [String(total), percent(total / (totals[per]?.total || 1))]
      : [percent(hits / games), decimal(text, total / games)];
  const rows = Object.entries(names(rules)).flatMap(([feat, name]) => {
    const total = totals[feat];
    return total ? [[name, ...cells(total)]] : [];
  });
  return [['', ...(per ? words.countColumns : words.scoreColumns)], ...rows];
}

export const featsTable = (text: Words, pool: StatsGroup, totals: FeatTotals): string[] =>
  tabulate(featRows(text, pool, totals), 'lrr');
