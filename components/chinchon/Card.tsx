import { Text } from 'ink';
import { memo } from 'react';
import type { Card } from '../../src/games/chinchon/rules/cards.ts';
import { center } from '../../src/words/format.ts';
import { Clickable } from '../Clickable.tsx';
import { useText } from '../context.ts';
import { drawCard, type Marks, SIZES, type Size } from './faces.ts';
import type { CardStyle } from './paint.ts';

interface Props extends Marks {
  /** With none it lies face down. */
  readonly card?: Card;
  readonly size: Size;
  readonly style: CardStyle;
  readonly presses?: string;
  /** With this the card has a spare line, and a chosen one rises into it. */
  readonly note?: string;
}

export const PlayingCard = memo(({ card, size, style, presses, note, ...marks }: Props) => {
  const { width } = SIZES[size];
  const lines = drawCard(useText(), card, size, style, marks);
  if (note !== undefined) lines.splice(marks.chosen ? lines.length : 0, 0, center(note, width));
  return (
    <Clickable presses={presses} width={width + 1} height={lines.length}>
      <Text>{lines.join('\n')}</Text>
    </Clickable>
  );
});
