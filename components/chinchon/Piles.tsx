import { Box } from 'ink';
import { memo } from 'react';
import { sum } from '../../src/core/lists.ts';
import type { Source } from '../../src/games/chinchon/rules/match.ts';
import type { View } from '../../src/games/chinchon/rules/view.ts';
import { chinchonWords } from '../../src/games/chinchon/words/words.ts';
import { click } from '../../src/store/binding.ts';
import { center } from '../../src/words/format.ts';
import { Clickable } from '../Clickable.tsx';
import { useText } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { useCardStyle } from './card-style.ts';
import { type CardSize, type Marks, PlayingCard, SIZES } from './PlayingCard.tsx';

interface PilesProps {
  readonly view: View;
  readonly size: CardSize;
  readonly chosen?: Source;
  readonly advised?: Source;
}

/** The stock's place is at least as wide as "Stock 33" and a space. */
const placeWidths = (size: CardSize): number[] =>
  size === 'slim' ? [9, 6] : [SIZES[size].width + 3, SIZES[size].width + 3];

export const pilesWidth = (size: CardSize): number => sum(placeWidths(size));

export const Piles = memo(({ view: { stockSize, pile, options }, size, ...marked }: PilesProps) => {
  const words = chinchonWords(useText());
  const style = useCardStyle(options);
  const { width, height } = SIZES[size];
  const [stockWidth, pileWidth] = placeWidths(size);
  const marks = (source: Source, hotkey: string): Marks => ({
    chosen: marked.chosen === source,
    advised: marked.advised === source,
    hotkey: marked.chosen && hotkey,
  });
  return (
    <Box flexShrink={0}>
      <Clickable presses={click('stock')} flexDirection="column" width={stockWidth}>
        <PlayingCard {...{ size, style }} {...marks('stock', 'M')} />
        <Lines>{center(`${words.stock} ${stockSize}`, width)}</Lines>
      </Clickable>
      <Clickable presses={click('pile')} flexDirection="column" width={pileWidth}>
        {pile.length > 0 ? (
          <PlayingCard card={pile.at(-1)} {...{ size, style }} {...marks('pile', 'P')} />
        ) : (
          <Box {...{ width, height }} borderStyle="round" borderDimColor />
        )}
        <Lines>{center(words.pile, width)}</Lines>
      </Clickable>
    </Box>
  );
});
