import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { click } from '../src/store/binding.ts';
import type { OptionField } from '../src/store/option-field.ts';
import { Clickable } from './Clickable.tsx';
import { ACCENT, badge } from './colors.ts';

export const ROW_WIDTH = 78;

export function RowLabel({
  label,
  width,
  focused,
}: {
  label: string;
  width: number;
  focused: boolean;
}): ReactNode {
  return (
    <Text bold={focused} color={focused ? ACCENT : undefined}>
      {`${focused ? '▸' : ' '} ${label}`.padEnd(width)}
    </Text>
  );
}

interface Props {
  readonly field: OptionField;
  readonly row: number;
  readonly focused: boolean;
  readonly labelWidth: number;
  /** Rows line up in so many, unless a flag has added a choice. */
  readonly columns: number;
}

export function FieldRow({ field, row, focused, labelWidth, columns }: Props): ReactNode {
  const column = Math.floor((ROW_WIDTH - labelWidth) / Math.max(columns, field.choices.length));
  return (
    <Box flexDirection="column">
      <Box>
        <RowLabel label={field.label} width={labelWidth} focused={focused} />
        {field.choices.map((option, index) => (
          <Clickable key={option} presses={click(`option ${row}`, index)} minWidth={column}>
            <Text
              bold={index === field.chosen && !focused}
              {...(index === field.chosen && focused && badge(ACCENT))}
            >
              {` ${index === field.chosen ? '●' : '○'} ${option} `}
            </Text>
          </Clickable>
        ))}
      </Box>
      {field.notes?.map(([label, ...cells]) => (
        <Text key={label}>
          <Text dimColor>{`  ${label}`.padEnd(labelWidth)}</Text>
          {cells.map((cell, index) => (
            <Text key={index} dimColor={index !== field.chosen}>
              {`   ${cell}`.padEnd(column)}
            </Text>
          ))}
        </Text>
      ))}
    </Box>
  );
}

export function spokenField({ label, choices, chosen, notes = [] }: OptionField): string {
  const details = notes
    .filter((note) => note[chosen + 1])
    .map((note) => ` ${note[0]}: ${note[chosen + 1]}.`);
  return `${label}: ${choices[chosen]}.${details.join('')}`;
}
