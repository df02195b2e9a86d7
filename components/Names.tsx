import { Box } from 'ink';
import type { ReactNode } from 'react';
import { click } from '../src/store/binding.ts';
import type { NamesState } from '../src/store/setup/names.ts';
import { aboutSeat, isBlank } from '../src/store/setup/seat.ts';
import type { ScreenContext } from '../src/store/state.ts';
import { Clickable } from './Clickable.tsx';
import { ROW_WIDTH, SeatRow, seatName } from './Form.tsx';
import { Lines } from './Lines.tsx';
import { Page } from './Page.tsx';
import type { Narration } from './renderer.tsx';

function about({ text, local: { rows, cursor, levels } }: ScreenContext<NamesState>): string {
  const { seat } = rows[cursor];
  return isBlank(seat) || levels.length === 0
    ? aboutSeat(text, seat, levels)
    : text.common.seats.about;
}

export function Names({ context }: { context: ScreenContext<NamesState> }): ReactNode {
  const { rows, cursor, levels } = context.local;
  return (
    <Page title={context.text.common.seats.title} centered>
      <Box flexDirection="column" width={ROW_WIDTH} rowGap={1}>
        {rows.map((each, row) => (
          <Clickable key={row} presses={click('row', row)}>
            <SeatRow {...each} row={row} focused={row === cursor} anyKind={levels.length > 0} />
          </Clickable>
        ))}
        <Lines>{`  ${about(context)}`}</Lines>
      </Box>
    </Page>
  );
}

export function narrateNames(context: ScreenContext<NamesState>): Narration {
  const { text, local } = context;
  const { setup, seats } = text.common;
  const lines = local.rows.map(
    ({ seat, number }) => `${setup.player(number + 1)}: ${seatName(text, seat, number)}`,
  );
  return { news: [seats.title, lines[local.cursor], about(context)], whole: lines };
}
