import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { Card as CardId, Cards } from '../../src/chinchon/cards.ts';
import { groupsOf, orderOf, type Sort } from '../../src/chinchon/hand.ts';
import { arrange } from '../../src/chinchon/melds.ts';
import { click } from '../../src/store/binding.ts';
import { center } from '../../src/text/format.ts';
import { Clickable } from '../Clickable.tsx';
import { GOOD } from '../colors.ts';
import { useText } from '../context.ts';
import { Card } from './Card.tsx';

interface Props {
  readonly cards: Cards;
  readonly sort: Sort;
  /** The card under the cursor, which stands out of the hand. */
  readonly chosen?: CardId;
  readonly taken?: CardId;
  readonly advised?: CardId;
  /** Goes under the loose cards, in place of their name. */
  readonly sum?: string;
}

export function Hand({ cards, sort, chosen, taken, advised, sum }: Props): ReactNode {
  const words = useText().chinchon;
  const order = orderOf(cards, sort);
  const { loose } = arrange(cards);
  return (
    <Box columnGap={2} flexShrink={0}>
      {groupsOf(cards, sort).map(({ kind, cards: group }, place) => (
        <Box key={place} flexDirection="column">
          <Box height={6}>
            {group.map((card) => (
              <Clickable
                key={card}
                presses={click('card', order.indexOf(card))}
                marginTop={card === chosen ? 0 : 1}
              >
                <Card
                  card={card}
                  chosen={card === chosen}
                  color={loose.includes(card) ? undefined : GOOD}
                  tag={card === taken ? words.taken : undefined}
                  advised={card === advised}
                  hotkey={chosen === undefined ? undefined : String(order.indexOf(card) + 1)}
                />
              </Clickable>
            ))}
          </Box>
          <Text {...(kind === 'loose' ? { dimColor: !sum } : { color: GOOD })}>
            {kind
              ? center((kind === 'loose' && sum) || words[kind], group.length * 7)
              : group.map((card) => center(loose.includes(card) ? '' : '✓', 7)).join('')}
          </Text>
        </Box>
      ))}
    </Box>
  );
}
