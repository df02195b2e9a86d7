import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { useGame, useText } from './context.ts';

export function TooSmall(): ReactNode {
  const { columns, rows } = useGame(({ window }) => window);
  return (
    <Box width={columns}>
      <Text>{useText().common.tooSmall(columns, rows)}</Text>
    </Box>
  );
}
