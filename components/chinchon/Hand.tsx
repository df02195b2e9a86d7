import { Box } from 'ink';
import type { ReactNode } from 'react';
import { type Card, type Cards, isCourt } from '../../src/games/chinchon/rules/cards.ts';
import { deckFor } from '../../src/games/chinchon/rules/deck.ts';
import type { Suits } from '../../src/games/chinchon/rules/options.ts';
import type { View } from '../../src/games/chinchon/rules/view.ts';
import { type CardGroup, groupHand, type HandOrder } from '../../src/games/chinchon/table/order.ts';
import { rankName, scoreName } from '../../src/games/chinchon/words/cards.ts';
import { chinchonWords } from '../../src/games/chinchon/words/words.ts';
import { click } from '../../src/store/binding.ts';
import { firstToFit } from '../../src/words/format.ts';
import type { Words } from '../../src/words/words.ts';
import { useText } from '../context.ts';
import { bold, dim, good } from '../paint.ts';
import { useCardStyle } from './card-style.ts';
import { bracket, Group, groupWidth } from './Group.tsx';
import { PlayingCard, SIZES, type Size } from './PlayingCard.tsx';

interface Props {
  readonly view: View;
  readonly cards: Cards;
  readonly order: HandOrder;
  readonly size: Size;
  /** The card under the cursor, which stands out of the hand. */
  readonly chosen?: Card;
  readonly advised?: Card;
}

/** The note over a card: what cutting with it would score, that it is new or wild, or its name. */
function noteOn(text: Words, view: View, card: Card, size: Size, suits: Suits): string {
  const { cuts, phase, options } = view;
  const cut = cuts.find((each) => each.card === card);
  if (cut) {
    const score = cut.kind === 'chinchon' ? chinchonWords(text).wins : scoreName(cut.score);
    const long = `${chinchonWords(text).cut} ${score}`;
    return good.bold(long.length <= SIZES[size].width ? long : `C ${score}`);
  }
  if (phase.name === 'discard' && phase.taken === card) return bold(chinchonWords(text).taken);
  if (deckFor(options).isWild(card)) return dim(chinchonWords(text).wild);
  // The coach calls a figure by its name, which only a larger card has on it, and only in Spanish.
  const lacksName =
    suits === 'spanish' && isCourt(card) && (size === 'small' || text.lang !== 'es');
  return lacksName ? dim(rankName(text, suits, card)) : '';
}

function label(text: Words, { kind, cards, number }: CardGroup, size: Size): string {
  const words = chinchonWords(text);
  const width = groupWidth(cards.length, size);
  if (kind === 'loose') return bracket(cards.length > 1 ? words.loose : words.oneLoose, width);
  const names = [words[kind], words.short[kind]].map((name) =>
    number ? `${name} ${number}` : name,
  );
  return bracket(good(firstToFit(width, names)), width, good);
}

export function Hand({ view, cards, order, size, chosen, advised }: Props): ReactNode {
  const text = useText();
  const { options } = view;
  const style = useCardStyle(options);
  const groups = groupHand(cards, order, options);
  const inOrder = groups.flatMap((group) => group.cards);
  return (
    <Box columnGap={Number(order === 'melds')} flexShrink={0}>
      {groups.map((group, place) => (
        <Group key={place} label={label(text, group, size)}>
          {group.cards.map((card) => (
            <PlayingCard
              key={card}
              {...{ card, size, style }}
              presses={click('card', inOrder.indexOf(card))}
              chosen={card === chosen}
              advised={card === advised}
              note={noteOn(text, view, card, size, style.suits)}
              hotkey={chosen === undefined ? undefined : String(inOrder.indexOf(card) + 1)}
            />
          ))}
        </Group>
      ))}
    </Box>
  );
}
