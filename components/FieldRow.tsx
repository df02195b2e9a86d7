import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { click } from '../src/store/binding.ts';
import type { Field } from '../src/store/field.ts';
import { Clickable } from './Clickable.tsx';
import { ACCENT, badge } from './colors.ts';

/** Four columns, so that rows line up, or five when a flag has added a choice. */
const OPTIONS_WIDTH = 60;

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
  readonly field: Field;
  readonly row: number;
  readonly focused: boolean;
  readonly labelWidth: number;
}

export function FieldRow({ field, row, focused, labelWidth }: Props): ReactNode {
  const column = OPTIONS_WIDTH / Math.max(4, field.options.length);
  return (
    <Box flexDirection="column">
      <Box>
        <RowLabel label={field.label} width={labelWidth} focused={focused} />
        {field.options.map((option, index) => (
          <Clickable
            key={option}
            presses={click(`option ${row}`, index)}
            minWidth={column}
            paddingRight={1}
          >
            <Text
              bold={index === field.chosen && !focused}
              {...(index === field.chosen && focused && badge(ACCENT))}
            >
              {` ${index === field.chosen ? '●' : '○'} ${option} `}
            </Text>
          </Clickable>
        ))}
      </Box>
      {field.notes.map(([label, ...cells]) => (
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
