import { Box } from 'ink';
import type { ReactNode } from 'react';
import { cellClick, linesSoFar } from '../../../src/games/chinchon/pad/cells.ts';
import { padLayout } from '../../../src/games/chinchon/pad/layout.ts';
import { handsWritten } from '../../../src/games/chinchon/pad/rules.ts';
import { sheetRows } from '../../../src/games/chinchon/words/sheet.ts';
import { chinchonWords } from '../../../src/games/chinchon/words/words.ts';
import { isNarrow } from '../../../src/store/window.ts';
import { useRoom, useText } from '../../context.ts';
import { ScreenLayout } from '../../ScreenLayout.tsx';
import { SeriesGrid } from '../../SeriesGrid.tsx';
import { useCardStyle } from '../card-style.ts';
import { ScoreSheet } from '../ScoreSheet.tsx';
import { Climb } from './Climb.tsx';
import { Hands, handSize, handsHeight } from './Hands.tsx';
import { Prompt } from './Prompt.tsx';
import { enteredHands, nextDealer, type PadProps, typedHand } from './prompts.ts';
import { Seats } from './Seats.tsx';

/**
 * Typed cards must leave the sheet at least this many rows, and the chart needs at least this many
 * lines.
 */
const FEWEST_ROWS = 3;
const LOWEST_CHART = 10;

/**
 * The seats, then what is being entered, and the sheet below that or, in a wide window, beside it.
 */
export function ChinchonPad(pad: PadProps): ReactNode {
  const text = useText();
  const room = useRoom();
  const { table, cursor } = pad;
  const { view, finished } = table;
  const { options, sheet, standings } = view;
  const layout = padLayout(room, table, cursor);
  const { isWide, hasSeats, width, sheetWidth, seriesHeight, below, rows } = layout;
  const lines = linesSoFar(view);

  const typed = typedHand(pad, useCardStyle(options).suits);
  const all = typed ? [typed] : cursor.mending || isNarrow(room) ? [] : enteredHands(view);
  const beside = isWide ? below - 1 : rows - FEWEST_ROWS;
  // In a small window, cards that are being typed hide the sheet. Cards already entered are hidden
  // while the sheet is scrolled.
  const hidesSheet = typed !== undefined && !handSize(1, width, beside);
  const free = hidesSheet ? below - 1 : isWide || cursor.scroll === 0 ? beside : 0;
  const hands = all.length <= free ? all : [];
  const size = isNarrow(room) ? 'slim' : handSize(hands.length, width, free);
  const taken = handsHeight(hands.length, size);
  const spare = (isWide ? below : rows - sheetRows(text, lines).length) - taken - 2;
  const chart = sheet.length > 0 && spare >= LOWEST_CHART && (
    <Box marginTop={1} width={width - 4}>
      <Climb table={table} width={width - 4} height={spare} />
    </Box>
  );

  const hand = chinchonWords(text).hand(standings.hands + Number(standings.asked.length === 0));
  const waiting = finished ? 0 : handsWritten(view) - lines.length;
  const dealer = !isNarrow(room) && nextDealer(text, table);
  return (
    <ScreenLayout
      title={chinchonWords(text).padGame.title}
      table={table}
      corner={finished ? text.common.finalScore : dealer ? `${dealer} · ${hand}` : hand}
    >
      {hasSeats && <Seats {...pad} width={room.width} />}
      <Box flexDirection={isWide ? 'row' : 'column'} width={room.width} flexShrink={0}>
        <Box flexDirection="column" alignItems="center" width={width} flexShrink={0}>
          <Prompt {...pad} width={width} height={layout.promptHeight} />
          {seriesHeight > 0 && (
            <Box height={seriesHeight}>
              <SeriesGrid table={table} most={seriesHeight - 2} width={Math.min(width, 78)} />
            </Box>
          )}
          {(isWide || hidesSheet) && <Box height={1} />}
          <Hands {...{ table, hands, size }} />
          {isWide && chart}
        </Box>
        {!hidesSheet && (
          <Box flexDirection="column" alignItems="center" width={sheetWidth} flexShrink={0}>
            <ScoreSheet
              table={table}
              lines={lines}
              presses={cellClick}
              chosen={cursor.mending}
              seatInView={cursor.mending?.seat ?? table.toMove}
              note={waiting > 0 ? chinchonWords(text).pad.waiting(waiting) : undefined}
              width={sheetWidth}
              rows={isWide ? rows : rows - taken}
              scroll={cursor.scroll}
            />
            {!isWide && chart}
          </Box>
        )}
      </Box>
    </ScreenLayout>
  );
}
