import { Text } from 'ink';
import { memo } from 'react';
import { ACCENT } from '../colors.ts';

/** A fan of cards, face down. */
export const OtherHand = memo(({ count }: { count: number }) => (
  <Text>
    {`${'╭─'.repeat(count)}────╮\n`}
    {Array.from({ length: count }, (_, place) => (
      <Text key={place}>
        │<Text color={ACCENT}>{place < count - 1 ? '▒' : '▒▒▒▒▒'}</Text>
      </Text>
    ))}
    {`│\n${'╰─'.repeat(count)}────╯`}
  </Text>
));
