import { Box } from 'ink';
import type { ReactNode } from 'react';
import { FEWEST_ROWS } from '../../src/store/chinchon-pad/keys.ts';
import { namesOf } from '../../src/text/format.ts';
import { ScoreSheet } from '../chinchon/ScoreSheet.tsx';
import { useStyle } from '../chinchon/style.ts';
import { useRoom, useText } from '../context.ts';
import { Page } from '../Page.tsx';
import { SeriesTable, seriesHeight } from '../SeriesTable.tsx';
import { Hands, handSize, handsHeight } from './Hands.tsx';
import { PROMPT_HEIGHT, Prompt } from './Prompt.tsx';
import { SEATS_HEIGHT, Seats } from './Seats.tsx';
import { enteredHands, type PadProps, typedHand } from './talk.ts';

/** The sheet's border, its two headings and its foot. */
const SHEET_FRAME = 5;

/** The prompt needs this much, and so does a sheet of four. */
const COLUMN = 78;

/** The seats, then what is being entered, and the sheet below that or, in a wide window, beside it. */
export function ChinchonPad(pad: PadProps): ReactNode {
  const text = useText();
  const room = useRoom();
  const { sight, cursor } = pad;
  const { view, players, badges, finished } = sight;
  const { options, sheet, standings } = view;
  const typed = typedHand(pad, useStyle(options).suits);

  const sheetWidth = Math.max(16 * players.length + 12, 60);
  const isWide = room.width >= COLUMN + sheetWidth;
  const width = isWide ? room.width - sheetWidth : room.width;
  const series = finished && sight.series ? seriesHeight(players.length) : 0;
  const hasSeats = !series || isWide || room.height > 26;
  const height = room.height - (hasSeats ? SEATS_HEIGHT : 0);
  const free = height - PROMPT_HEIGHT - series - (isWide ? 1 : SHEET_FRAME + FEWEST_ROWS);
  const all = typed ? [typed] : enteredHands(view);
  const hands = all.length <= free ? all : [];
  const size = handSize(hands.length, width, free);
  const above = isWide ? 0 : PROMPT_HEIGHT + series + handsHeight(hands.length, size);

  const number = standings.hands + Number(standings.asked.length === 0);
  return (
    <Page
      title={text.games['pad chinchon'].title}
      sight={sight}
      corner={finished ? text.dice.result.title : text.chinchon.hand(number)}
    >
      {hasSeats && <Seats {...pad} width={room.width} />}
      <Box flexDirection={isWide ? 'row' : 'column'} width={room.width} height={height}>
        <Box flexDirection="column" alignItems="center" width={width} flexShrink={0}>
          <Prompt {...pad} width={width} />
          {isWide && <Box height={1} />}
          {series > 0 && (
            <Box height={series}>
              <SeriesTable sight={sight} />
            </Box>
          )}
          <Hands {...{ sight, hands, size }} />
        </Box>
        <Box width={isWide ? sheetWidth : width} justifyContent="center" flexShrink={0}>
          <ScoreSheet
            names={namesOf(text, players)}
            badges={badges}
            lines={sheet}
            limit={options.limit}
            width={isWide ? sheetWidth : width}
            rows={height - above - SHEET_FRAME}
            scroll={cursor.scroll}
          />
        </Box>
      </Box>
    </Page>
  );
}
