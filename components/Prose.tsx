import { Text, type TextProps } from 'ink';
import type { ReactNode } from 'react';
import { wrap } from '../src/words/format.ts';

/** A paragraph. Ink's own wrapping leaves a space at the start of some lines. */
export function Prose({
  width,
  children,
  ...style
}: TextProps & { width: number; children: string }): ReactNode {
  return <Text {...style}>{wrap(children, width).join('\n')}</Text>;
}
