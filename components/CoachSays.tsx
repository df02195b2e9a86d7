import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { wrap } from '../src/text/format.ts';
import { badge, GOOD } from './colors.ts';
import { useText } from './context.ts';

/** The coach speaking, in either game. */
export function CoachSays({ words, width }: { words: string; width: number }): ReactNode {
  const name = ` ${useText().common.coach} `;
  const lines = wrap(`${'_'.repeat(name.length)} ${words}`, width);
  return (
    <Box flexShrink={0}>
      <Text>
        <Text {...badge(GOOD)}>{name}</Text>
        {lines.join('\n').slice(name.length)}
      </Text>
    </Box>
  );
}
