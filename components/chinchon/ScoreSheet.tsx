import { Box } from 'ink';
import type { ReactNode } from 'react';
import {
  CUT_MARK,
  type SheetLine,
  sheetHeading,
  sheetRows,
} from '../../src/games/chinchon/words/sheet.ts';
import { chinchonWords } from '../../src/games/chinchon/words/words.ts';
import { tabulate } from '../../src/words/format.ts';
import { shortNames } from '../../src/words/names.ts';
import { useText } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { bold, dim, markedName } from '../paint.ts';

interface Props {
  readonly names: readonly string[];
  readonly badges: readonly number[];
  readonly lines: readonly SheetLine[];
  readonly limit: number;
  readonly width: number;
  /** How many rows of scores to show. The sheet is five lines taller than that. */
  readonly rows: number;
  /** How many of the latest rows to leave out. */
  readonly scroll?: number;
}

/** The least width at which a sheet's names have 11 columns each. */
export const sheetWidth = (seats: number): number => 8 + 16 * seats;

/** Each hand's points and totals, with who went out and who came back. It needs no cards. */
export function ScoreSheet({
  names,
  badges,
  lines,
  limit,
  width,
  rows,
  scroll = 0,
}: Props): ReactNode {
  const text = useText();
  const { sheet, rules } = chinchonWords(text);
  const longest = Math.floor((width - 8) / names.length) - 5;
  const heads = shortNames(text, names, longest).map((name, seat) =>
    markedName(name, badges[seat]),
  );
  const [players, heading, ...hands] = tabulate(
    [['', ...heads], sheetHeading(text, names.length), ...sheetRows(text, lines)],
    'r'.repeat(names.length + 1),
    3,
  );
  const end = Math.max(hands.length - scroll, rows);
  const shown = hands.slice(end - rows, end).join('\n') || sheet.empty;
  const hasCuts = lines.some(({ cutter }) => cutter !== undefined);
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0}>
      <Box borderStyle="round" borderDimColor paddingX={1}>
        <Lines>{`${bold(players)}\n${dim(heading)}\n${shown}`}</Lines>
      </Box>
      <Lines>
        {dim(`${rules.limit(limit)}${hasCuts ? `   ${CUT_MARK} ${sheet.cutMark}` : ''}`)}
      </Lines>
    </Box>
  );
}
