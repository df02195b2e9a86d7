import { Box } from 'ink';
import type { ReactNode } from 'react';
import { click } from '../src/store/binding.ts';
import { aboutRow, type SetupRow, type SetupState, setupRows } from '../src/store/setup/rows.ts';
import type { ScreenContext } from '../src/store/state.ts';
import { wrap } from '../src/words/format.ts';
import { Clickable } from './Clickable.tsx';
import { FieldRow, LABEL_WIDTH, ROW_WIDTH, rowLabel, spokenField } from './Form.tsx';
import { Lines } from './Lines.tsx';
import { Page } from './Page.tsx';
import { bold, dim, highlight, plain } from './paint.ts';
import type { Narration } from './renderer.tsx';
import { SeatRow, SeatsHeading, spokenSeat } from './SeatRow.tsx';

function buttonName(
  { text }: ScreenContext<SetupState>,
  kind: 'add' | 'switches' | 'start',
): string {
  const { addPlayer, switches, start } = text.common.setup;
  return { add: addPlayer, switches, start }[kind];
}

function SetupLine({
  context,
  row,
  index,
}: {
  context: ScreenContext<SetupState>;
  row: SetupRow;
  index: number;
}): ReactNode {
  const focused = index === context.local.cursor;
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
  if (row.kind === 'seat') return <SeatRow context={context} row={index} />;
  if (row.kind === 'set') {
    const { label, choices, chosen } = row.field;
    const isChosen = row.index === chosen;
    const heading = rowLabel(row.index === 0 ? label : '', LABEL_WIDTH, focused);
    const paint = focused ? highlight : isChosen ? bold : plain;
    return (
      <Lines>
        {heading +
          paint(` ${isChosen ? '●' : '○'} ${choices[row.index].padEnd(11)}`) +
          (isChosen ? plain : dim)(` ${row.meaning}`)}
      </Lines>
    );
  }
  const name = buttonName(context, row.kind);
  const shown = { add: `+ ${name} (Tab)`, switches: `  ${name}`, start: `[ ${name} ]` }[row.kind];
  const paint = focused ? highlight : row.kind === 'start' ? bold : plain;
  return <Lines>{rowLabel('', LABEL_WIDTH, focused) + paint(` ${shown} `)}</Lines>;
}

function linesAbove(row: SetupRow, before: SetupRow | undefined): number {
  if (!before) return 0;
  // A preset with no switches leaves their line blank, so that choosing it moves no other row.
  if (row.kind === 'field' || row.kind === 'start') return before.kind === 'set' ? 2 : 1;
  return Number(row.kind === 'set' && row.index === 0);
}

/** The most rows of house rules that fit with gaps between them. */
const SPACED_ROWS = 10;

export function Setup({ context }: { context: ScreenContext<SetupState> }): ReactNode {
  const { text, local } = context;
  const { setup } = text.common;
  const rows = setupRows(context);
  const isSpaced = !local.switching || rows.length <= SPACED_ROWS;
  return (
    <Page
      title={local.game.words(text).title}
      corner={local.switching ? setup.switchesTitle : setup.title}
      centered
    >
      <Box flexDirection="column" width={ROW_WIDTH} minHeight={17}>
        {!local.switching && <SeatsHeading context={context} />}
        {rows.map((row, index) => (
          <Clickable
            key={index}
            presses={click('row', index)}
            marginTop={isSpaced ? linesAbove(row, rows[index - 1]) : 0}
          >
            <SetupLine context={context} row={row} index={index} />
          </Clickable>
        ))}
        <Box marginTop={1} marginLeft={2} height={2}>
          <Lines>{wrap(aboutRow(context, rows[local.cursor]), ROW_WIDTH - 2)}</Lines>
        </Box>
      </Box>
    </Page>
  );
}

export function narrateSetup(context: ScreenContext<SetupState>): Narration {
  const { text, local } = context;
  const { setup } = text.common;
  const rows = setupRows(context);
  const lines = rows.map((row, index) => {
    if (row.kind === 'seat') return spokenSeat(context, index);
    if (row.kind === 'field') return spokenField(row.field);
    if (row.kind !== 'set') return buttonName(context, row.kind);
    const { label, choices, chosen } = row.field;
    return `${row.index === chosen ? `${label}: ` : ''}${choices[row.index]}, ${row.meaning}.`;
  });
  const title = local.switching ? setup.switchesTitle : setup.title;
  return {
    news: [title, lines[local.cursor], aboutRow(context, rows[local.cursor])],
    whole: lines,
  };
}
