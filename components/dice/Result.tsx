import { Box } from 'ink';
import type { ReactNode } from 'react';
import { isPerson } from '../../src/core/players.ts';
import { ranked, type View } from '../../src/games/dice/rules/view.ts';
import { resultLines } from '../../src/games/dice/words/result.ts';
import type { TableView } from '../../src/live/table-view.ts';
import { center } from '../../src/words/format.ts';
import { Confetti } from '../Confetti.tsx';
import { useRoom, useText } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { BAD, block } from '../paint.ts';
import { SeriesTable, seriesHeight } from '../SeriesTable.tsx';
import { DiceRow, diceHeight } from './Dice.tsx';
import { tableLayout } from './layout.ts';
import { CardRows, cardRows } from './Scorecard.tsx';
import { logLines, remarkLines } from './side.ts';
import { standingLines, targetLines } from './standings.ts';

/** A finished game: who won and how, the standings, the series, and the cards. */
export function Result({ table }: { table: TableView<View> }): ReactNode {
  const text = useText();
  const { view, players, series } = table;
  const { winners, totals, target, sudden } = view;
  const { card, side, die } = tableLayout(useRoom(), players.length, winners[0] ?? 0);
  const { width } = side;
  const [headline, ...details] = resultLines(text, players, view);
  const scores =
    target === undefined
      ? standingLines(text, table, ranked(view), width)
      : targetLines(text, totals[0], target, width);

  let room = side.height - 1 - (series ? seriesHeight(players.length) : 0);
  /** Takes room for a part and a blank line above it, and says whether there was enough. */
  function fit(height: number): boolean {
    const fits = height < room;
    if (fits) room -= height + 1;
    return fits;
  }
  const part = (lines: string[]): string[] => (fit(lines.length) ? ['', ...lines] : []);
  const how =
    details.length > 0 ? part(remarkLines(text, [{ words: details.join(' ') }], side)) : [];
  const showsDice = sudden && fit(diceHeight(die) - 1);
  const standings = part(scores);
  const log = logLines(text, table, { width, height: room - 2 });
  const cheers = winners.some((seat) => isPerson(players[seat]));
  return (
    <Box justifyContent="space-between" paddingRight={1}>
      <Box flexDirection="column" width={width} height={side.height} flexShrink={0}>
        {cheers ? (
          <Confetti cheer={headline} width={width} />
        ) : (
          <Lines>{block(BAD)(center(headline, width))}</Lines>
        )}
        <Lines>{how}</Lines>
        {showsDice && <DiceRow board={view} size={die} width={width} still />}
        <Lines>{standings}</Lines>
        {series && (
          <Box marginTop={Number(room > 0)} flexShrink={0}>
            <SeriesTable table={table} width={width} />
          </Box>
        )}
        <Box flexGrow={1} />
        <Lines>{log}</Lines>
      </Box>
      <CardRows rows={cardRows(text, { table, layout: card })} />
    </Box>
  );
}
