import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { click } from '../src/store/binding.ts';
import { aboutRow, type SetupRow, type SetupState, setupRows } from '../src/store/setup/rows.ts';
import type { ScreenContext } from '../src/store/state.ts';
import { gameWords } from '../src/words/format.ts';
import { Clickable } from './Clickable.tsx';
import { ACCENT, badge } from './colors.ts';
import { FieldRow, ROW_WIDTH, RowLabel, spokenField } from './FieldRow.tsx';
import type { Narration } from './face.tsx';
import { Page } from './Page.tsx';
import { Prose } from './Prose.tsx';
import { LABEL_WIDTH, SeatRow, seatName } from './SeatRow.tsx';

function buttonName(
  { text }: ScreenContext<SetupState>,
  kind: 'add' | 'switches' | 'start',
): string {
  const { addPlayer, switches, start } = text.common.setup;
  return { add: addPlayer, switches, start }[kind];
}

function SetupLine({
  at,
  row,
  index,
}: {
  at: ScreenContext<SetupState>;
  row: SetupRow;
  index: number;
}): ReactNode {
  const { cursor, game, seats } = at.local;
  const focused = index === cursor;
  if (row.kind === 'field')
    return (
      <FieldRow
        field={row.field}
        row={index}
        focused={focused}
        labelWidth={LABEL_WIDTH}
        columns={4}
      />
    );
  if (row.kind === 'seat') {
    const arrows = focused && seats.length > 1 ? ['up', 'down'] : [];
    return (
      <>
        <SeatRow
          seat={row.seat}
          number={index}
          focused={focused}
          anyKind={game.levels.length > 0}
        />
        {arrows.map((way) => (
          <Clickable key={way} presses={click(way, index)}>
            <Text dimColor>{way === 'up' ? ' ↑ ' : ' ↓ '}</Text>
          </Clickable>
        ))}
      </>
    );
  }
  if (row.kind === 'set') {
    const { label, choices, chosen } = row.field;
    const isChosen = row.index === chosen;
    return (
      <>
        <RowLabel label={row.index === 0 ? label : ''} width={LABEL_WIDTH} focused={focused} />
        <Text bold={isChosen && !focused} {...(focused && badge(ACCENT))}>
          {` ${isChosen ? '●' : '○'} ${choices[row.index].padEnd(11)}`}
        </Text>
        <Text dimColor={!isChosen}> {row.meaning}</Text>
      </>
    );
  }
  const name = buttonName(at, row.kind);
  const shown = { add: `+ ${name} (Tab)`, switches: `  ${name}`, start: `[ ${name} ]` }[row.kind];
  return (
    <>
      <RowLabel label="" width={LABEL_WIDTH} focused={focused} />
      <Text
        bold={!focused && row.kind === 'start'}
        {...(focused && badge(ACCENT))}
      >{` ${shown} `}</Text>
    </>
  );
}

const startsGroup = (row: SetupRow, index: number): boolean =>
  index > 0 &&
  (row.kind === 'field' || row.kind === 'start' || (row.kind === 'set' && row.index === 0));

/** The most rows of house rules that fit with gaps between them. */
const SPACED_ROWS = 10;

export function Setup({ at }: { at: ScreenContext<SetupState> }): ReactNode {
  const { text, local } = at;
  const { setup } = text.common;
  const rows = setupRows(at);
  const isSpaced = !local.switching || rows.length <= SPACED_ROWS;
  return (
    <Page
      title={gameWords(text, local.game).title}
      corner={local.switching ? setup.switchesTitle : setup.title}
      centered
    >
      <Box flexDirection="column" width={ROW_WIDTH} minHeight={17}>
        {rows.map((row, index) => (
          <Clickable
            key={index}
            presses={click('row', index)}
            marginTop={Number(isSpaced && startsGroup(row, index))}
          >
            <SetupLine at={at} row={row} index={index} />
          </Clickable>
        ))}
        <Box marginTop={1} marginLeft={2} height={2}>
          <Prose width={ROW_WIDTH - 2}>{aboutRow(at, rows[local.cursor])}</Prose>
        </Box>
      </Box>
    </Page>
  );
}

export function narrateSetup(at: ScreenContext<SetupState>): Narration {
  const { text, local } = at;
  const { setup } = text.common;
  const rows = setupRows(at);
  const lines = rows.map((row, index) => {
    if (row.kind === 'seat')
      return `${setup.player(index + 1)}: ${seatName(text, row.seat, index)}`;
    if (row.kind === 'field') return spokenField(row.field);
    if (row.kind !== 'set') return buttonName(at, row.kind);
    const { label, choices, chosen } = row.field;
    return `${row.index === chosen ? `${label}: ` : ''}${choices[row.index]}, ${row.meaning}.`;
  });
  const title = local.switching ? setup.switchesTitle : setup.title;
  return { news: [title, lines[local.cursor], aboutRow(at, rows[local.cursor])], whole: lines };
}
