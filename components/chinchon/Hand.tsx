import { Box } from 'ink';
import type { ReactNode } from 'react';
import { chunks } from '../../src/core/lists.ts';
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
import { type CardSize, PlayingCard, SIZES } from './PlayingCard.tsx';

interface Props {
  readonly view: View;
  readonly cards: Cards;
  readonly order: HandOrder;
  readonly size: CardSize;
  readonly width: number;
  /** The most cards in a row. Any more go in a second row. */
  readonly inRow: number;
  /** The card under the cursor, which stands out of the hand. */
  readonly chosen?: Card;
  readonly advised?: Card;
}

/** The note over a card: what cutting with it would score, that it is new or wild, or its name. */
function noteOn(text: Words, view: View, card: Card, size: CardSize, suits: Suits): string {
  const { cuts, phase, options } = view;
  const { width } = SIZES[size];
  const { wild, short } = chinchonWords(text);
  const cut = cuts.find((each) => each.card === card);
  if (cut) {
    const score = cut.kind === 'chinchon' ? chinchonWords(text).wins : scoreName(cut.score);
    const long = `${chinchonWords(text).cut} ${score}`;
    return good.bold(firstToFit(width, [long, `C ${score}`, score]));
  }
  if (phase.name === 'discard' && phase.taken === card) return bold(chinchonWords(text).taken);
  if (deckFor(options).isWild(card)) return dim(firstToFit(width, [wild, short.wild]));
  // The coach calls a court card by its name. Only medium and large cards have that name printed on
  // them, and only in Spanish.
  const lacksName =
    suits === 'spanish' && isCourt(card) && (width < SIZES.medium.width || text.lang !== 'es');
  return lacksName ? dim(firstToFit(width, [rankName(text, suits, card), short.knight])) : '';
}

function label(text: Words, { kind, cards, number }: CardGroup, size: CardSize): string {
  const words = chinchonWords(text);
  const width = groupWidth(cards.length, size);
  if (kind === 'loose') return bracket(cards.length > 1 ? words.loose : words.oneLoose, width);
  const names = [words[kind], words.short[kind]].map((name) =>
    number ? `${name} ${number}` : name,
  );
  return bracket(good(firstToFit(width, names)), width, good);
}

/** The parts of the groups that lie among these cards. */
const partsIn = (groups: readonly CardGroup[], row: Cards): CardGroup[] =>
  groups
    .map((group) => ({ ...group, cards: group.cards.filter((card) => row.includes(card)) }))
    .filter(({ cards }) => cards.length > 0);

export function Hand({
  view,
  cards,
  order,
  size,
  width,
  inRow,
  chosen,
  advised,
}: Props): ReactNode {
  const text = useText();
  const { options } = view;
  const style = useCardStyle(options);
  const groups = groupHand(cards, order, options);
  const inOrder = groups.flatMap((group) => group.cards);
  const hasGaps = order === 'melds' && groupWidth(inRow, size) + 3 <= width;
  return chunks(inOrder, inRow).map((row, number) => (
    <Box key={number} columnGap={Number(hasGaps)} flexShrink={0}>
      {partsIn(groups, row).map((group, place) => (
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
  ));
}
