import { Box } from 'ink';
import type { ReactNode } from 'react';
import { isPerson } from '../../src/core/players.ts';
import { ellipsize } from '../../src/core/text.ts';
import { ranked, type View } from '../../src/games/dice/rules/view.ts';
import { resultLines } from '../../src/games/dice/words/result.ts';
import type { TableView } from '../../src/live/table-view.ts';
import { isNarrow } from '../../src/store/window.ts';
import { center } from '../../src/words/format.ts';
import { Confetti } from '../Confetti.tsx';
import { useRoom, useText } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { block, inverse, seatColor, seatMark } from '../paint.ts';
import { SeriesGrid, seriesHeight } from '../SeriesGrid.tsx';
import type { BoardProps } from './Board.tsx';
import { DiceRow, diceHeight } from './Dice.tsx';
import { FoldedCard, foldedHeight } from './FoldedCard.tsx';
import { tableLayout } from './layout.ts';
import { NARROW_DIE } from './pips.ts';
import { CardRows, cardRows } from './Scorecard.tsx';
import { logLines, remarkLines } from './side.ts';
import { standingLines, targetLines } from './standings.ts';

const SERIES_ROWS = 6;

/** The first line of a result, in the winner's colour. A person's win gets confetti. */
function Headline({
  table,
  words,
  width,
}: {
  table: TableView<View>;
  words: string;
  width: number;
}): ReactNode {
  const { winners, players, badges } = table;
  const badge = winners.length === 1 ? badges[winners[0]] : undefined;
  const cheer = badge === undefined ? words : ellipsize(`${seatMark(badge)} ${words}`, width - 4);
  const paint = badge === undefined ? inverse : block(seatColor(badge));
  if (winners.some((seat) => isPerson(players[seat])))
    return <Confetti {...{ cheer, paint, width }} />;
  return <Lines>{paint(center(cheer, width))}</Lines>;
}

/** A finished game: who won and how, the standings, the series, and the cards. */
export function Result({ table, remarks, typed }: BoardProps): ReactNode {
  const text = useText();
  const { view, players, series } = table;
  const { winners, totals, target, sudden } = view;
  const whole = useRoom();
  const wide = isNarrow(whole) ? undefined : tableLayout(whole, players.length, winners[0] ?? 0);
  const { side = whole, die = NARROW_DIE } = wide ?? {};
  const { width } = side;
  const [headline, ...details] = resultLines(text, table, view);

  const scores =
    target === undefined
      ? standingLines(text, table, ranked(view), width)
      : targetLines(text, totals[0], target, width);

  let room = side.height - 1 - seriesHeight(table, SERIES_ROWS);
  /** Takes room for a part and a blank line above it, and says whether there was enough. */
  function fit(height: number): boolean {
    const fits = height < room;
    if (fits) room -= height + 1;
    return fits;
  }
  const part = (lines: string[]): string[] => (fit(lines.length) ? ['', ...lines] : []);
  const how =
    details.length > 0 ? part(remarkLines(text, [{ words: details.join(' ') }], side)) : [];
  const next = remarks.flatMap((remark) => part(remarkLines(text, [remark], side)));
  const showsDice = sudden && fit(diceHeight(die) - 1);
  const standings = part(scores);
  const seat = table.seats.length === 1 ? table.seats[0] : (winners[0] ?? 0);
  const hasFoldedCard = !wide && fit(foldedHeight(view.rulesId, false));
  const log = logLines(text, table, { width, height: room - 2 });
  return (
    <Box justifyContent="space-between" paddingRight={wide ? 1 : 0}>
      <Box flexDirection="column" width={width} height={side.height} flexShrink={0}>
        <Headline table={table} words={headline} width={width} />
        <Lines>{[...how, ...next]}</Lines>
        {showsDice && <DiceRow board={view} size={die} width={width} still />}
        <Lines>{standings}</Lines>
        {series && (
          <Box marginTop={Number(room > 0)} flexShrink={0}>
            <SeriesGrid table={table} most={SERIES_ROWS} width={width} />
          </Box>
        )}
        <Box flexGrow={1} />
        <Lines>{log}</Lines>
        {hasFoldedCard && <FoldedCard {...{ table, seat, width }} isRuled={false} />}
      </Box>
      {wide && (
        <CardRows
          rows={cardRows(text, { table, layout: wide.card })}
          cells={typed ? wide.card : undefined}
        />
      )}
    </Box>
  );
}
