import { Box } from 'ink';
import type { ReactNode } from 'react';
import { padLayout } from '../../../src/games/chinchon/pad/layout.ts';
import { sheetRows } from '../../../src/games/chinchon/words/sheet.ts';
import { namesOf } from '../../../src/words/format.ts';
import { useRoom, useText } from '../../context.ts';
import { Page } from '../../Page.tsx';
import { SeriesTable } from '../../SeriesTable.tsx';
import { ScoreSheet } from '../ScoreSheet.tsx';
import { useCardStyle } from '../style.ts';
import { Climb } from './Climb.tsx';
import { Hands, handSize, handsHeight } from './Hands.tsx';
import { Prompt } from './Prompt.tsx';
import { Seats } from './Seats.tsx';
import { enteredHands, type PadProps, typedHand } from './talk.ts';

/** Cards leave the sheet this many rows, and the chart needs this many lines. */
const FEWEST_ROWS = 3;
const LOWEST_CHART = 10;

/** The seats, then what is being entered, and the sheet below that or, in a wide window, beside it. */
export function ChinchonPad(pad: PadProps): ReactNode {
  const text = useText();
  const room = useRoom();
  const { sight, cursor } = pad;
  const { view, players, badges, finished } = sight;
  const { options, sheet, standings } = view;
  const { isWide, hasSeats, width, sheetWidth, seriesHeight, below, rows } = padLayout(room, sight);

  const typed = typedHand(pad, useCardStyle(options).suits);
  const all = typed ? [typed] : enteredHands(view);
  const beside = isWide ? below - 1 : rows - FEWEST_ROWS;
  // In a small window the sheet gives way to cards in the typing, and other cards to scrolling.
  const hidesSheet = typed !== undefined && !handSize(1, width, beside);
  const free = hidesSheet ? below - 1 : isWide || cursor.scroll === 0 ? beside : 0;
  const hands = all.length <= free ? all : [];
  const size = handSize(hands.length, width, free);
  const taken = handsHeight(hands.length, size);
  const spare = (isWide ? below : rows - sheetRows(text, sheet).length) - taken - 2;
  const chart = sheet.length > 0 && spare >= LOWEST_CHART && (
    <Box marginTop={1} width={width - 4}>
      <Climb sight={sight} width={width - 4} height={spare} />
    </Box>
  );

  const number = standings.hands + Number(standings.asked.length === 0);
  return (
    <Page
      title={text.games['pad chinchon'].title}
      sight={sight}
      corner={finished ? text.dice.result.title : text.chinchon.hand(number)}
    >
      {hasSeats && <Seats {...pad} width={room.width} />}
      <Box flexDirection={isWide ? 'row' : 'column'} width={room.width} flexShrink={0}>
        <Box flexDirection="column" alignItems="center" width={width} flexShrink={0}>
          <Prompt {...pad} width={width} />
          {seriesHeight > 0 && (
            <Box height={seriesHeight}>
              <SeriesTable sight={sight} />
            </Box>
          )}
          {(isWide || hidesSheet) && <Box height={1} />}
          <Hands {...{ sight, hands, size }} />
          {isWide && chart}
        </Box>
        {!hidesSheet && (
          <Box flexDirection="column" alignItems="center" width={sheetWidth} flexShrink={0}>
            <ScoreSheet
              names={namesOf(text, players)}
              badges={badges}
              lines={sheet}
              limit={options.limit}
              width={sheetWidth}
              rows={isWide ? rows : rows - taken}
              scroll={cursor.scroll}
            />
            {!isWide && chart}
          </Box>
        )}
      </Box>
    </Page>
  );
}
