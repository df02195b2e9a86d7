import { Box, Text } from 'ink';
import { memo, type ReactNode } from 'react';
import { type Card as CardId, showCard } from '../../src/chinchon/cards.ts';
import { ACCENT, BAD, badge, GOOD } from '../colors.ts';

interface Props {
  /** With none it lies face down. */
  readonly card?: CardId;
  readonly chosen?: boolean;
  readonly advised?: boolean;
  readonly color?: string;
  /** A word in the top edge, and a key in the bottom one. */
  readonly tag?: string;
  readonly hotkey?: string;
}

function faceOf(card: CardId | undefined): ReactNode[] {
  if (card === undefined)
    return [0, 1, 2].map((line) => (
      <Text key={line} color={ACCENT}>
        ▒▒▒▒▒
      </Text>
    ));
  const [rank, suit] = showCard(card);
  return [`${rank}${suit}   `, `  ${suit}  `, `   ${rank}${suit}`].map((line) => (
    <Text key={line} bold color={'♥♦'.includes(suit) ? BAD : undefined}>
      {line}
    </Text>
  ));
}

export const Card = memo(({ card, chosen, advised, color, tag = '', hotkey = '' }: Props) => {
  const [across, down, ...corners] = chosen ? '━┃┏┓┗┛' : '─│╭╮╰╯';
  const edge = (word: string): string =>
    word.padStart((5 + word.length) >> 1, across).padEnd(5, across);
  const border = (glyphs: string): ReactNode => (
    <Text color={chosen ? ACCENT : color}>{glyphs}</Text>
  );
  return (
    <Box width={7} height={5} flexShrink={0}>
      <Text>
        {border(corners[0])}
        {advised ? <Text {...badge(GOOD)}>{'  ★  '}</Text> : border(edge(tag))}
        {border(corners[1])}
        {faceOf(card).map((face, line) => (
          <Text key={line}>
            {'\n'}
            {border(down)}
            {face}
            {border(down)}
          </Text>
        ))}
        {'\n'}
        {border(corners[2] + edge(hotkey) + corners[3])}
      </Text>
    </Box>
  );
});
