import { Text } from 'ink';
import { memo, type ReactNode } from 'react';

/** Each element costs Ink time, so a block of lines is one element, redrawn only if it changes. */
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
