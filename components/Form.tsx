// The rows of the set-up, the settings and the other forms.

import { Box } from 'ink';
import type { ReactNode } from 'react';
import { click } from '../src/store/binding.ts';
import type { OptionField } from '../src/store/option-field.ts';
import { playerIn, type SeatDraft } from '../src/store/setup/seat.ts';
import { nameOf } from '../src/words/format.ts';
import type { Words } from '../src/words/words.ts';
import { Clickable } from './Clickable.tsx';
import { useText } from './context.ts';
import { Lines } from './Lines.tsx';
import { accent, bold, dim, highlight, plain, seatMark, seatPaint } from './paint.ts';
import { TextFieldBox } from './TextField.tsx';

export const ROW_WIDTH = 78;
export const LABEL_WIDTH = 17;

export function rowLabel(label: string, width: number, focused: boolean): string {
  return focused ? accent.bold(`▸ ${label}`.padEnd(width)) : `  ${label}`.padEnd(width);
}

interface FieldProps {
  readonly field: OptionField;
  readonly row: number;
  readonly focused: boolean;
  readonly labelWidth: number;
  /** The choices of all rows line up in this many columns, unless a flag has added a choice. */
  readonly columns: number;
}

export function FieldRow({ field, row, focused, labelWidth, columns }: FieldProps): ReactNode {
  const { label, choices, chosen, notes = [] } = field;
  const column = Math.floor((ROW_WIDTH - labelWidth) / Math.max(columns, choices.length));
  const noteLines = notes.map(([name, ...cells]) => {
    const painted = cells.map((cell, index) =>
      (index === chosen ? plain : dim)(`   ${cell}`.padEnd(column)),
    );
    return dim(`  ${name}`.padEnd(labelWidth)) + painted.join('');
  });
  return (
    <Box flexDirection="column">
      <Box>
        <Lines>{rowLabel(label, labelWidth, focused)}</Lines>
        {choices.map((name, index) => (
          <Clickable key={name} presses={click(`option ${row}`, index)} minWidth={column}>
            <Lines>
              {index === chosen ? (focused ? highlight : bold)(` ● ${name} `) : ` ○ ${name} `}
            </Lines>
          </Clickable>
        ))}
      </Box>
      <Lines>{noteLines}</Lines>
    </Box>
  );
}

export function spokenField({ label, choices, chosen, notes = [] }: OptionField): string {
  const details = notes
    .filter((note) => note[chosen + 1])
    .map((note) => ` ${note[0]}: ${note[chosen + 1]}.`);
  return `${label}: ${choices[chosen]}.${details.join('')}`;
}

export const seatName = (text: Words, seat: SeatDraft, number: number): string =>
  nameOf(text, playerIn(seat)) || text.common.unnamed(number + 1);

interface SeatProps {
  readonly seat: SeatDraft;
  readonly number: number;
  readonly badge?: number;
  readonly row?: number;
  readonly focused: boolean;
  /** Whether a computer may sit here. */
  readonly anyKind: boolean;
}

export function SeatRow({
  seat,
  number,
  badge = number,
  row = number,
  focused,
  anyKind,
}: SeatProps): ReactNode {
  const text = useText();
  const { setup } = text.common;
  const name = seatName(text, seat, number);
  return (
    <>
      <Lines>{rowLabel(setup.player(number + 1), LABEL_WIDTH, focused)}</Lines>
      <Box width={22}>
        <Lines>{seatPaint(badge)(` ${seatMark(badge)} `)}</Lines>
        {focused && !seat.level ? (
          <TextFieldBox draft={seat.draft} placeholder={name} />
        ) : (
          <Lines>{name}</Lines>
        )}
      </Box>
      {anyKind && (
        <Clickable presses={click('kind', row)} width={15}>
          <Lines>
            {(focused ? plain : dim)(`◂ ${seat.level ? setup.computer : setup.person} ▸`)}
          </Lines>
        </Clickable>
      )}
    </>
  );
}
