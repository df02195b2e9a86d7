import chalk from 'chalk';
import { Box, Text } from 'ink';
import { memo } from 'react';
import { NAME_WIDTH } from '../../src/core/players.ts';
import { padEnd } from '../../src/core/text.ts';
import { logRows, type View } from '../../src/games/chinchon/rules/view.ts';
import { briefNames } from '../../src/games/chinchon/words/cards.ts';
import type { TableView } from '../../src/store/table/spec.ts';
import type { Words } from '../../src/text/words.ts';
import { shortNames } from '../../src/words/names.ts';
import { useText } from '../context.ts';
import { type CardStyle, markedName, tinted } from './paint.ts';
import { useCardStyle } from './style.ts';

/** A heading, then each turn of the hand: who played, what they took and what they threw. */
export function logLines(
  text: Words,
  sight: TableView<View>,
  style: CardStyle,
  width: number,
): string[] {
  const { log, stock, sheet } = text.chinchon;
  const { view, players, badges } = sight;
  const named = tinted(briefNames(text, style.suits), style);
  const cardWidth = style.suits === 'spanish' ? 10 : 7;
  const nameWidth = Math.min(width - 2 * cardWidth - 2, NAME_WIDTH + 4);
  const names = shortNames(text, players, nameWidth - 2);
  const row = ([name, took, threw]: readonly string[]): string =>
    `${padEnd(name, nameWidth)} ${padEnd(took, cardWidth)} ${threw}`;
  const rows = logRows(view).map((turn) => {
    if (turn === 'turnedUp') return log.turnedUp(named(view.turnedUp));
    if (turn === 'restocked') return chalk.dim(log.restocked);
    const { seat, fromPile, threw, cut } = turn;
    const line = row([
      markedName(names[seat], badges[seat]),
      fromPile === undefined ? chalk.dim(stock.toLowerCase()) : named(fromPile),
      threw === undefined ? '…' : named(threw),
    ]);
    return cut && width >= 50 ? `${line} ${chalk.bold(sheet.cutMark)}` : line;
  });
  return [chalk.dim(row(log.columns)), ...rows];
}

interface Props {
  readonly sight: TableView<View>;
  readonly width: number;
  readonly height: number;
}

export const SideLog = memo(({ sight, width, height }: Props) => {
  const text = useText();
  const [heading, ...rows] = logLines(text, sight, useCardStyle(sight.view.options), width - 2);
  const lines = [chalk.bold(text.chinchon.log.title), heading, ...rows.slice(2 - height)];
  const side = chalk.dim('│');
  return (
    <Box width={width} flexShrink={0}>
      <Text>
        {Array.from({ length: height }, (_, row) => `${side} ${lines[row] ?? ''}`).join('\n')}
      </Text>
    </Box>
  );
});
