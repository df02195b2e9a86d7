import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { click } from '../src/store/binding.ts';
import type { NamesState } from '../src/store/setup/names.ts';
import { aboutSeat, isBlank } from '../src/store/setup/seat.ts';
import type { ScreenContext } from '../src/store/state.ts';
import { Clickable } from './Clickable.tsx';
import { ROW_WIDTH } from './FieldRow.tsx';
import type { Narration } from './face.tsx';
import { Page } from './Page.tsx';
import { SeatRow, seatName } from './SeatRow.tsx';

function about({ text, local: { rows, cursor, levels } }: ScreenContext<NamesState>): string {
  const { seat } = rows[cursor];
  return isBlank(seat) || levels.length === 0
    ? aboutSeat(text, seat, levels)
    : text.common.seats.about;
}

export function Names({ at }: { at: ScreenContext<NamesState> }): ReactNode {
  const { rows, cursor, levels } = at.local;
  return (
    <Page title={at.text.common.seats.title} centered>
      <Box flexDirection="column" width={ROW_WIDTH} rowGap={1}>
        {rows.map((each, row) => (
          <Clickable key={row} presses={click('row', row)}>
            <SeatRow {...each} row={row} focused={row === cursor} anyKind={levels.length > 0} />
          </Clickable>
        ))}
        <Text>{`  ${about(at)}`}</Text>
      </Box>
    </Page>
  );
}

export function narrateNames(at: ScreenContext<NamesState>): Narration {
  const { text, local } = at;
  const { setup, seats } = text.common;
  const lines = local.rows.map(
    ({ seat, number }) => `${setup.player(number + 1)}: ${seatName(text, seat, number)}`,
  );
  return { news: [seats.title, lines[local.cursor], about(at)], whole: lines };
}
