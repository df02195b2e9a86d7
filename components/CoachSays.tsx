import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { Words } from '../src/text/words.ts';
import { wrap } from '../src/words/format.ts';
import { badge, GOOD } from './colors.ts';
import { useText } from './context.ts';

/** The coach's words, wrapped to leave room for its name at the start. */
export function coachLines({ common }: Words, words: string, width: number): string[] {
  const paragraphs = `${'_'.repeat(common.coach.length + 2)} ${words}`.split('\n');
  return paragraphs.flatMap((paragraph) => wrap(paragraph, width));
}

/** The coach speaking, in either game. */
export function CoachSays({ words, width }: { words: string; width: number }): ReactNode {
  const text = useText();
  const name = ` ${text.common.coach} `;
  const lines = coachLines(text, words, width);
  return (
    <Box flexShrink={0}>
      <Text>
        <Text {...badge(GOOD)}>{name}</Text>
        {lines.join('\n').slice(name.length)}
      </Text>
    </Box>
  );
}
