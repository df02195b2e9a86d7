import { Box } from 'ink';
import type { ReactNode } from 'react';
import { isPerson } from '../../src/core/players.ts';
import { ranked, type View } from '../../src/games/dice/rules/view.ts';
import { resultLines } from '../../src/games/dice/words/result.ts';
import type { TableView } from '../../src/store/table/spec.ts';
import { center } from '../../src/words/format.ts';
import { Confetti } from '../Confetti.tsx';
import { BAD, badge } from '../colors.ts';
import { useRoom, useText } from '../context.ts';
import { SeriesTable, seriesHeight } from '../SeriesTable.tsx';
import { cardRows } from './card-rows.ts';
import { DiceRow, diceHeight } from './DiceRow.tsx';
import { type Line, Lines } from './Lines.tsx';
import { tableLayout } from './layout.ts';
import { logLines } from './log.ts';
import { remarkLines } from './remarks.ts';
import { Scorecard } from './Scorecard.tsx';
import { standingLines, targetLines } from './standings.ts';

/** A finished game: who won and how, the standings, the series, and the cards. */
export function Result({ sight }: { sight: TableView<View> }): ReactNode {
  const text = useText();
  const { view, players, series } = sight;
  const { winners, totals, target, sudden } = view;
  const { card, side, die } = tableLayout(useRoom(), players.length, winners[0] ?? 0);
  const { width } = side;
  const [headline, ...details] = resultLines(text, players, view);
  const scores =
    target === undefined
      ? standingLines(text, sight, ranked(view), width)
      : targetLines(text, totals[0], target, width);

  let room = side.height - 1 - (series ? seriesHeight(players.length) : 0);
  /** Gives a part its lines and a blank one above, if they are to be had. */
  function fit(height: number): boolean {
    const fits = height < room;
    if (fits) room -= height + 1;
    return fits;
  }
  const part = (lines: Line[]): Line[] => (fit(lines.length) ? [[], ...lines] : []);
  const how =
    details.length > 0 ? part(remarkLines(text, [{ words: details.join(' ') }], side)) : [];
  const showsDice = sudden && fit(diceHeight(die) - 1);
  const standings = part(scores);
  const log = logLines(text, sight, { width, height: room - 2 });
  const cheers = winners.some((seat) => isPerson(players[seat]));
  return (
    <Box justifyContent="space-between" paddingRight={1}>
      <Box flexDirection="column" width={width} height={side.height} flexShrink={0}>
        {cheers ? (
          <Confetti cheer={headline} width={width} />
        ) : (
          <Lines lines={[[{ text: center(headline, width), ...badge(BAD) }]]} />
        )}
        <Lines lines={how} />
        {showsDice && <DiceRow board={view} size={die} width={width} still />}
        <Lines lines={standings} />
        {series && (
          <Box marginTop={Number(room > 0)} flexShrink={0}>
            <SeriesTable sight={sight} width={width} />
          </Box>
        )}
        <Box flexGrow={1} />
        <Lines lines={log} />
      </Box>
      <Scorecard rows={cardRows(text, { sight, layout: card })} />
    </Box>
  );
}
