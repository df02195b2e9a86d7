import { Text, type TextProps } from 'ink';
import { memo, type ReactNode } from 'react';
import { padStart } from '../../src/core/names.ts';
import { widestOf } from '../../src/text/format.ts';

export interface Cell extends TextProps {
  /** Its last column is a space or a closing bracket, so that the digits line up. */
  readonly text: string;
}

interface Props extends TextProps {
  readonly label: string;
  readonly cells: readonly Cell[];
  readonly width: number;
  readonly column: number;
}

/** A line of the scorecard. The first cell takes whatever the label and the others leave. */
function DrawnLine({ label, cells, width, column, ...style }: Props): ReactNode {
  const first = width - label.length - column * (cells.length - 1);
  return (
    <Text>
      <Text dimColor>│</Text>
      <Text {...style}>
        {label}
        {cells.map(({ text, ...own }, index) => (
          <Text key={index} {...(!style.inverse && own)}>
            {padStart(text, index === 0 ? first : column)}
          </Text>
        ))}
      </Text>
      <Text dimColor>│</Text>
    </Text>
  );
}

/** A key changes few lines, and comparing one is cheaper than drawing it again. */
export const Line = memo(DrawnLine, (a, b) => JSON.stringify(a) === JSON.stringify(b));

interface RuleProps {
  readonly ends: string;
  readonly width: number;
  /** Something set into the rule, and how much of the rule comes after it. */
  readonly inset?: Cell;
  readonly after?: number;
}

export const Rule = memo(({ ends, width, inset = { text: '' }, after = 0 }: RuleProps) => {
  const { text, ...style } = inset;
  return (
    <Text>
      <Text dimColor>{ends[0] + '─'.repeat(width - after - widestOf([text]))}</Text>
      <Text {...style}>{text}</Text>
      <Text dimColor>{'─'.repeat(after) + ends[1]}</Text>
    </Text>
  );
});
