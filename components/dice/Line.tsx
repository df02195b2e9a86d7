import { Text, type TextProps } from 'ink';
import type { ReactNode } from 'react';
import { padStart } from '../../src/core/names.ts';

export interface Cell extends TextProps {
  /** Its last column is a space or a closing bracket, so that the digits line up. */
  readonly text: string;
}

interface Props extends TextProps {
  readonly label: string;
  readonly cells: readonly Cell[];
  readonly width: number;
  readonly column: number;
  /** The cells lie on a rule across the card. */
  readonly ruled?: boolean;
}

/** A line of the scorecard. The first cell takes whatever the label and the others leave. */
export function Line({ label, cells, width, column, ruled, ...style }: Props): ReactNode {
  const first = width - label.length - column * (cells.length - 1);
  return (
    <Text>
      <Text dimColor>{ruled ? '├' : '│'}</Text>
      <Text {...style}>
        {label}
        {cells.map(({ text, ...own }, index) => {
          const padded = padStart(text, index === 0 ? first : column);
          return (
            <Text key={index} {...(!style.inverse && own)}>
              {ruled ? padded.replace(/^ +| $/g, (gap) => '─'.repeat(gap.length)) : padded}
            </Text>
          );
        })}
      </Text>
      <Text dimColor>{ruled ? '┤' : '│'}</Text>
    </Text>
  );
}

export function Rule({
  ends,
  width,
  pointer,
}: {
  ends: string;
  width: number;
  pointer?: number;
}): ReactNode {
  return (
    <Text>
      <Text dimColor>{ends[0] + '─'.repeat(pointer ?? width)}</Text>
      {pointer !== undefined && '▼'}
      <Text dimColor>{'─'.repeat(pointer === undefined ? 0 : width - pointer - 1) + ends[1]}</Text>
    </Text>
  );
}
