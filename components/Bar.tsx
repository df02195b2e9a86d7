import { Text } from 'ink';
import type { ReactNode } from 'react';

export function Bar({
  share,
  width,
  color,
}: {
  share: number;
  width: number;
  color: string;
}): ReactNode {
  const filled = share > 0 ? Math.min(Math.max(Math.floor(share * width), 1), width) : 0;
  return (
    <Text>
      <Text color={color}>{'█'.repeat(filled)}</Text>
      <Text dimColor>{'░'.repeat(width - filled)}</Text>
    </Text>
  );
}
