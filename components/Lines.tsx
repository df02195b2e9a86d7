import { Text } from 'ink';
import { memo, type ReactNode } from 'react';

/**
 * Ink's time goes by the number of elements, so many lines are one, redrawn only if they change.
 */
const Drawn = memo(({ text }: { text: string }) => <Text>{text}</Text>);

/**
 * Shows a painted line, or several. Wrap a paragraph with `wrap` first: Ink's own wrapping leaves
 * stray spaces.
 */
export function Lines({ children }: { children: string | readonly string[] }): ReactNode {
  const text =
    typeof children === 'string' ? children : children.map((line) => line || ' ').join('\n');
  return text ? <Drawn text={text} /> : null;
}
