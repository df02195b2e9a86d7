// The rows of the set-up, the settings and the other forms.

import { Box } from 'ink';
import type { ReactNode } from 'react';
import { range, sum } from '../src/core/lists.ts';
import { click } from '../src/store/binding.ts';
import type { OptionField } from '../src/store/option-field.ts';
import { isNarrow } from '../src/store/window.ts';
import { widestOf } from '../src/words/format.ts';
import { Clickable } from './Clickable.tsx';
import { useRoom } from './context.ts';
import { Lines } from './Lines.tsx';
import { accent, bold, dim, highlight, plain } from './paint.ts';
import type { Narration } from './renderer.tsx';

export const ROW_WIDTH = 78;
export const LABEL_WIDTH = 17;

/** The most rows of house rules that fit with gaps between them. */
export const SPACED_ROWS = 9;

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

/** The choices that fit on one line, which include the chosen one. */
function inView({ choices, chosen }: OptionField, width: number): number[] {
  const shown = range(choices.length);
  const needed = (): number => sum(shown.map((index) => widestOf([choices[index]]) + 4));
  while (needed() > width)
    shown.splice(chosen === shown.at(-1) || chosen - shown[0] > shown.length / 2 ? 0 : -1, 1);
  return shown;
}

export function FieldRow({ field, row, focused, labelWidth, columns }: FieldProps): ReactNode {
  const { label, choices, chosen, notes = [] } = field;
  const narrow = isNarrow(useRoom());
  const room = ROW_WIDTH - labelWidth;
  const even = Math.floor(room / Math.max(columns, choices.length));
  const isCrowded = sum(choices.map((name) => Math.max(even, widestOf([name]) + 4))) > room;
  const column = narrow || isCrowded ? 0 : even;
  const shown = isCrowded && !narrow ? inView(field, room - 2) : range(choices.length);
  const noteLines = notes.map(([name, ...cells]) => {
    const painted = cells.map((cell, index) =>
      (index === chosen ? plain : dim)(`   ${cell}`.padEnd(column)),
    );
    return dim(`  ${name}`.padEnd(labelWidth)) + painted.join('');
  });
  return (
    <Box flexDirection="column">
      {narrow && <Lines>{rowLabel(label, 0, focused)}</Lines>}
      <Box flexWrap={narrow ? 'wrap' : 'nowrap'} paddingLeft={Number(narrow)}>
        {!narrow && <Lines>{rowLabel(label, labelWidth, focused)}</Lines>}
        {shown.map((index) => (
          <Clickable key={index} presses={click(`option ${row}`, index)} minWidth={column}>
            <Lines>
              {index === chosen
                ? (focused ? highlight : bold)(` ● ${choices[index]} `)
                : ` ○ ${choices[index]} `}
            </Lines>
          </Clickable>
        ))}
        {shown.length < choices.length && <Lines>{dim(' …')}</Lines>}
      </Box>
      <Lines>{noteLines}</Lines>
    </Box>
  );
}

interface FieldsProps extends Pick<FieldProps, 'labelWidth' | 'columns'> {
  readonly fields: readonly OptionField[];
  readonly cursor: number;
}

export function FieldRows({ fields, cursor, ...layout }: FieldsProps): ReactNode {
  return fields.map((field, row) => (
    <FieldRow key={row} {...{ field, row }} {...layout} focused={row === cursor} />
  ));
}

export function spokenField({ label, choices, chosen, notes = [] }: OptionField): string {
  const details = notes
    .filter((note) => note[chosen + 1])
    .map((note) => ` ${note[0]}: ${note[chosen + 1]}.`);
  return `${label}: ${choices[chosen]}.${details.join('')}`;
}

/** For a screen that has only fields. */
export const narrateFields = (
  title: string,
  fields: readonly OptionField[],
  cursor: number,
): Narration => ({
  news: [title, spokenField(fields[cursor]), fields[cursor].about],
  whole: fields.map(spokenField),
});
