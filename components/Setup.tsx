import { Box } from 'ink';
import type { ReactNode } from 'react';
import { ellipsize, padEnd } from '../src/core/text.ts';
import { click } from '../src/store/binding.ts';
import {
  aboutRow,
  type Button,
  ownRulesWords,
  type SetupRow,
  type SetupState,
  setupRows,
} from '../src/store/setup/rows.ts';
import type { ScreenContext } from '../src/store/state.ts';
import { widestOf, wrap } from '../src/words/format.ts';
import { Clickable } from './Clickable.tsx';
import { useRoom } from './context.ts';
import { FieldRow, LABEL_WIDTH, ROW_WIDTH, rowLabel, SPACED_ROWS, spokenField } from './Form.tsx';
import { Lines } from './Lines.tsx';
import { bold, dim, highlight, plain } from './paint.ts';
import type { Narration } from './renderer.tsx';
import { ScreenLayout } from './ScreenLayout.tsx';
import { SeatRow, SeatsHeading, spokenSeat } from './SeatRow.tsx';

function buttonName(context: ScreenContext<SetupState>, kind: Button): string {
  const { addPlayer, switches, start } = context.text.common.setup;
  return kind === 'own' ? ownRulesWords(context)[0] : { add: addPlayer, switches, start }[kind];
}

/** The widest column for the presets' names, which leaves room for their descriptions. */
const PRESET_NAME_WIDTH = 15;

function SetupLine({
  context,
  row,
  index,
  label,
}: {
  context: ScreenContext<SetupState>;
  row: SetupRow;
  index: number;
  /** In a preset's row, the text for the label column: the label, or how many rows are hidden. */
  label: string;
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
  if (row.kind === 'preset') {
    const { choices, chosen } = row.field;
    const isChosen = row.index === chosen;
    const heading = rowLabel(label, LABEL_WIDTH, focused);
    const name = padEnd(
      choices[row.index],
      Math.min(Math.max(widestOf(choices), 10) + 1, PRESET_NAME_WIDTH),
    );
    const meaning = ellipsize(row.meaning, ROW_WIDTH - LABEL_WIDTH - 4 - widestOf([name]));
    const paint = focused ? highlight : isChosen ? bold : plain;
    return (
      <Lines>
        {heading +
          paint(` ${isChosen ? '●' : '○'} ${name}`) +
          (isChosen ? plain : dim)(` ${meaning}`)}
      </Lines>
    );
  }
  const name = buttonName(context, row.kind);
  const shown = {
    add: `+ ${name} (Tab)`,
    switches: `  ${name}`,
    own: `  ${name}`,
    start: `[ ${name} ]`,
  }[row.kind];
  const paint = focused ? highlight : row.kind === 'start' ? bold : plain;
  return <Lines>{rowLabel('', LABEL_WIDTH, focused) + paint(` ${shown} `)}</Lines>;
}

function linesAbove(row: SetupRow, before: SetupRow | undefined, isSwitching: boolean): number {
  if (!before) return 0;
  if (isSwitching) return 1;
  // A preset with no switches leaves their line blank, so that choosing it moves no other row.
  if (row.kind === 'field' || row.kind === 'start') return 1;
  if (row.kind === 'own') return Number(before.kind === 'preset');
  return Number(row.kind === 'preset' && before.kind !== 'preset');
}

/** The most lines that the page takes besides its seats and its presets. */
const OTHER_LINES = { alone: 15, together: 11 };

/** The presets that fit. The list scrolls to the cursor, or else to the chosen preset. */
function presetsInView(
  rows: readonly SetupRow[],
  { seats, cursor }: SetupState,
  height: number,
): SetupRow[] {
  const presets = rows.filter((row) => row.kind === 'preset');
  const others = seats.length === 1 ? OTHER_LINES.alone : OTHER_LINES.together;
  const room = height - seats.length - others;
  const focus = presets.find((row) => row === rows[cursor])?.index ?? presets[0]?.field.chosen ?? 0;
  const first = Math.max(0, focus - room + 1);
  return presets.slice(first, first + room);
}

export function Setup({ context }: { context: ScreenContext<SetupState> }): ReactNode {
  const { text, local } = context;
  const { setup } = text.common;
  const rows = setupRows(context);
  const isSpaced = !local.switching || rows.length <= SPACED_ROWS;
  const presets = presetsInView(rows, local, useRoom().height);
  const shown = rows.filter((row) => row.kind !== 'preset' || presets.includes(row));
  function beside(row: SetupRow): string {
    if (row.kind !== 'preset') return '';
    const { label, choices } = row.field;
    const below = choices.length - 1 - row.index;
    if (row === presets[0]) return row.index > 0 ? `${label} ↑ ${row.index}` : label;
    return row === presets.at(-1) && below > 0 ? `↓ ${text.common.moreRows(below)}` : '';
  }
  return (
    <ScreenLayout
      title={local.game.words(text).title}
      corner={local.switching ? setup.switchesTitle : setup.title}
      centered
    >
      <Box flexDirection="column" width={ROW_WIDTH} minHeight={17}>
        {!local.switching && <SeatsHeading context={context} />}
        {shown.map((row, place) => (
          <Clickable
            key={rows.indexOf(row)}
            presses={click('row', rows.indexOf(row))}
            marginTop={
              isSpaced
                ? linesAbove(row, shown[place - 1], local.switching)
                : Number(row.kind !== 'field')
            }
          >
            <SetupLine {...{ context, row }} index={rows.indexOf(row)} label={beside(row)} />
          </Clickable>
        ))}
        <Box marginTop={1} marginLeft={2} height={2}>
          <Lines>{wrap(aboutRow(context, rows[local.cursor]), ROW_WIDTH - 2)}</Lines>
        </Box>
      </Box>
    </ScreenLayout>
  );
}

export function narrateSetup(context: ScreenContext<SetupState>): Narration {
  const { text, local } = context;
  const { setup } = text.common;
  const rows = setupRows(context);
  const lines = rows.map((row, index) => {
    if (row.kind === 'seat') return spokenSeat(context, index);
    if (row.kind === 'field') return spokenField(row.field);
    if (row.kind !== 'preset') return buttonName(context, row.kind);
    const { label, choices, chosen } = row.field;
    return `${row.index === chosen ? `${label}: ` : ''}${choices[row.index]}, ${row.meaning}.`;
  });
  const title = local.switching ? setup.switchesTitle : setup.title;
  return {
    news: [title, lines[local.cursor], aboutRow(context, rows[local.cursor])],
    whole: lines,
  };
}
