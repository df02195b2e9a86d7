import { Text } from 'ink';
import type { ReactNode } from 'react';

/** The filled and the empty part of a bar. Any share above nothing shows. */
export function barParts(share: number, width: number): [filled: string, empty: string] {
  const filled = share > 0 ? Math.min(Math.max(Math.floor(share * width), 1), width) : 0;
  return ['█'.repeat(filled), '░'.repeat(width - filled)];
}

export function Bar({
  share,
  width,
  color,
}: {
  share: number;
  width: number;
  color: string;
}): ReactNode {
  const [filled, empty] = barParts(share, width);
  return (
    <Text>
      <Text color={color}>{filled}</Text>
      <Text dimColor>{empty}</Text>
    </Text>
  );
}
