import { Box, Text } from 'ink';
import type { ReactNode } from 'react';

/** A number beside a hand. */
export function Figure({ label, figure }: { label: string; figure: string }): ReactNode {
  return (
    <Box flexDirection="column" justifyContent="center" alignItems="flex-end">
      <Text dimColor>{label}</Text>
      <Text bold>{figure}</Text>
    </Box>
  );
}
