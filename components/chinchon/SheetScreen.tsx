import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import { NAME_WIDTH } from '../../src/core/players.ts';
import { padEnd } from '../../src/core/text.ts';
import { handNumber, logRows, type View } from '../../src/games/chinchon/rules/view.ts';
import { PAGES, rowsIn, type SheetState } from '../../src/games/chinchon/table/sheet.ts';
import { briefNames } from '../../src/games/chinchon/words/cards.ts';
import { chinchonWords } from '../../src/games/chinchon/words/words.ts';
import type { TableView } from '../../src/live/table-view.ts';
import type { ScreenContext } from '../../src/store/state.ts';
import { shortNames } from '../../src/words/names.ts';
import type { Words } from '../../src/words/words.ts';
import { useRoom, useText } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { Tabs } from '../Lists.tsx';
import { bold, dim, markedName, seatMark, seatPaint } from '../paint.ts';
import { ScreenLayout } from '../ScreenLayout.tsx';
import { type CardStyle, tinted, useCardStyle } from './card-style.ts';
import { ScoreSheet } from './ScoreSheet.tsx';

/** The width of `caballo espadas`. */
const WIDEST_SPANISH = 15;

/** A heading, then each turn of the hand: who played, what they took and what they threw. */
function logLines(text: Words, table: TableView<View>, style: CardStyle, width: number): string[] {
  const { log, stock, sheet } = chinchonWords(text);
  const { view, players, badges } = table;
  const named = tinted(briefNames(text, style.suits), style);
  const cardWidth = style.suits === 'spanish' ? WIDEST_SPANISH : 7;
  const spare = width - 2 * cardWidth - 2;
  // With no room for names, the players' symbols stand alone.
  const nameWidth = spare < 8 ? 1 : Math.min(spare, NAME_WIDTH + 4);
  const names = nameWidth > 1 ? shortNames(text, players, nameWidth - 2) : [];
  const row = ([name, took, threw]: readonly string[]): string =>
    `${padEnd(name, nameWidth)} ${padEnd(took, cardWidth)} ${threw}`;
  const rows = logRows(view).map((turn) => {
    if (turn === 'turnedUp') return log.turnedUp(named(view.turnedUp));
    if (turn === 'restocked') return dim(log.restocked);
    const { seat, fromPile, threw, cut } = turn;
    const line = row([
      names[seat]
        ? markedName(names[seat], badges[seat])
        : seatPaint(badges[seat])(seatMark(badges[seat])),
      fromPile === undefined ? dim(stock.toLowerCase()) : named(fromPile),
      threw === undefined ? '…' : named(threw),
    ]);
    return cut && width >= 50 ? `${line} ${bold(sheet.cutMark)}` : line;
  });
  return [dim(row(nameWidth > 1 ? log.columns : log.columns.with(0, ''))), ...rows];
}

interface Props {
  readonly table: TableView<View>;
  readonly width: number;
  readonly height: number;
}

export const SideLog = memo(({ table, width, height }: Props) => {
  const text = useText();
  const [heading, ...rows] = logLines(text, table, useCardStyle(table.view.options), width - 2);
  const lines = [bold(chinchonWords(text).log.title), heading, ...rows.slice(2 - height)];
  const side = dim('│');
  return (
    <Box width={width} flexShrink={0}>
      <Lines>{Array.from({ length: height }, (_, row) => `${side} ${lines[row] ?? ''}`)}</Lines>
    </Box>
  );
});

/** The score sheet of the match, and on a second page the log of this hand. */
export function SheetScreen({
  context: { text, local },
}: {
  context: ScreenContext<SheetState>;
}): ReactNode {
  const { page, scroll } = local;
  const room = useRoom();
  const table = local.publicView();
  const { view } = table;
  const rows = rowsIn(room);
  const [heading, ...turns] = logLines(
    text,
    table,
    useCardStyle(view.options),
    Math.min(room.width - 4, 60),
  );
  const end = Math.max(turns.length - scroll, rows);
  return (
    <ScreenLayout
      title={chinchonWords(text).game.title}
      table={table}
      corner={chinchonWords(text).hand(handNumber(view))}
      alignItems="center"
    >
      <Tabs
        names={PAGES.map((each) => chinchonWords(text)[each].title)}
        chosen={PAGES.indexOf(page)}
      />
      {page === 'sheet' ? (
        <ScoreSheet {...{ table, rows, scroll }} lines={view.sheet} width={room.width} />
      ) : (
        <Box borderStyle="round" borderDimColor paddingX={1}>
          <Lines>{[heading, ...turns.slice(end - rows, end)]}</Lines>
        </Box>
      )}
    </ScreenLayout>
  );
}
