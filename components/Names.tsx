import { Box } from 'ink';
import type { ReactNode } from 'react';
import { BADGES, withFreeBadges } from '../src/core/series.ts';
import { click } from '../src/store/binding.ts';
import type { NamesState } from '../src/store/setup/names.ts';
import { aboutSeat, addKey } from '../src/store/setup/seat-list.ts';
import type { ScreenContext } from '../src/store/state.ts';
import { wrap } from '../src/words/format.ts';
import { Clickable } from './Clickable.tsx';
import { useRoom } from './context.ts';
import { LABEL_WIDTH, ROW_WIDTH } from './Form.tsx';
import { Lines } from './Lines.tsx';
import type { Narration } from './renderer.tsx';
import { ScreenLayout } from './ScreenLayout.tsx';
import { SeatRow, SeatsHeading, spokenSeat } from './SeatRow.tsx';
import { SeriesGrid } from './SeriesGrid.tsx';

export function Names({ context }: { context: ScreenContext<NamesState> }): ReactNode {
  const { text, local } = context;
  const { seats, table, underWay } = local;
  const { setup, seats: words } = text.common;
  const canAdd = !addKey(context).refusal;
  const kept = seats.map(({ was = '' }) => table?.badges[table.players.indexOf(was)] ?? BADGES);
  const badges = withFreeBadges(kept, seats.length);
  // The heading, the way to add a player and the line of explanation take the other lines.
  const spare = useRoom().height - seats.length - 7;
  return (
    <ScreenLayout title={words.title} corner={underWay ? undefined : words.next} centered>
      <Box flexDirection="column" width={ROW_WIDTH}>
        <SeatsHeading context={context} />
        {seats.map((_, row) => (
          <Clickable key={row} presses={click('row', row)}>
            <SeatRow context={context} row={row} badge={badges[row]} />
          </Clickable>
        ))}
        {canAdd && (
          <Clickable presses="Tab" marginLeft={LABEL_WIDTH + 1}>
            <Lines>{`+ ${setup.addPlayer} (Tab)`}</Lines>
          </Clickable>
        )}
        <Box marginY={1} marginLeft={2} height={2}>
          <Lines>{wrap(aboutSeat(context), ROW_WIDTH - 2)}</Lines>
        </Box>
      </Box>
      {!underWay && table && <SeriesGrid table={table} most={spare} />}
    </ScreenLayout>
  );
}

export function narrateNames(context: ScreenContext<NamesState>): Narration {
  const { seats, cursor, underWay } = context.local;
  const { title, next } = context.text.common.seats;
  const lines = seats.map((_, row) => spokenSeat(context, row));
  return { news: [title, !underWay && next, lines[cursor], aboutSeat(context)], whole: lines };
}
