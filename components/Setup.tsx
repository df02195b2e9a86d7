import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { click } from '../src/store/binding.ts';
import { aboutRow, type Row, rowsOf } from '../src/store/setup/screen.ts';
import type { Seat, SetupScreen } from '../src/store/state.ts';
import { nameOf } from '../src/text/format.ts';
import { Clickable } from './Clickable.tsx';
import { ACCENT, badge, GOOD, seatColor } from './colors.ts';
import { useGameStore, useText } from './context.ts';
import { FieldRow, RowLabel } from './FieldRow.tsx';
import { NameInput } from './NameInput.tsx';
import { Page } from './Page.tsx';

const LABEL_WIDTH = 16;

function SeatRow({
  seat,
  row,
  focused,
  fixed,
}: {
  seat: Seat;
  row: number;
  focused: boolean;
  fixed: boolean;
}): ReactNode {
  const text = useText();
  const { typed, usual, level } = seat;
  const unnamed = usual || text.common.unnamed(row + 1);
  return (
    <>
      <RowLabel label={text.common.setup.player(row + 1)} width={LABEL_WIDTH} focused={focused} />
      <Box width={22}>
        <Text>
          <Text color={seatColor(row)}> ● </Text>
          {level ? (
            nameOf(text, `cpu:${level}`)
          ) : focused ? (
            <NameInput typed={typed} />
          ) : (
            typed || unnamed
          )}
          {!level && focused && !typed && <Text dimColor>{unnamed}</Text>}
        </Text>
      </Box>
      {!fixed && (
        <Clickable presses={click('kind', row)}>
          <Text dimColor={!focused}>
            ◂ {level ? text.common.setup.computer : text.common.setup.person} ▸
          </Text>
        </Clickable>
      )}
    </>
  );
}

export function Setup({ screen }: { screen: SetupScreen }): ReactNode {
  const store = useGameStore();
  const { setup, games, menu } = useText().common;
  const { game, cursor } = screen;

  function draw(row: Row, index: number): ReactNode {
    const focused = index === cursor;
    if (row.kind === 'seat')
      return <SeatRow seat={row.seat} row={index} focused={focused} fixed={game === 'challenge'} />;
    if (row.kind === 'field')
      return <FieldRow field={row.field} row={index} focused={focused} labelWidth={LABEL_WIDTH} />;
    return (
      <>
        <RowLabel label="" width={LABEL_WIDTH} focused={focused} />
        {row.kind === 'add' ? (
          <Text {...(focused ? badge(ACCENT) : { color: GOOD })}> + {setup.addPlayer} (Tab) </Text>
        ) : (
          <Text bold={!focused} {...(focused && badge(ACCENT))}>
            {' '}
            [ {setup.start} ]{' '}
          </Text>
        )}
      </>
    );
  }

  return (
    <Page
      title={game === 'challenge' ? menu.entries.challenge[0] : games[game]}
      corner={setup.title}
      justifyContent="center"
      alignItems="center"
    >
      <Box flexDirection="column" width={77} minHeight={15}>
        {rowsOf(store, screen).map((row, index) => (
          <Clickable
            key={index}
            presses={click('row', index)}
            marginTop={row.kind === 'field' || row.kind === 'start' ? 1 : 0}
          >
            {draw(row, index)}
          </Clickable>
        ))}
        <Box marginTop={2} marginLeft={2} height={1}>
          <Text>{aboutRow(store, screen)}</Text>
        </Box>
      </Box>
    </Page>
  );
}
