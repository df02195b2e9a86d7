import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Pad } from '../../../src/games/chinchon/pad/rules.ts';
import { byRank, type Cards } from '../../../src/games/chinchon/rules/cards.ts';
import { groupsShown } from '../../../src/games/chinchon/rules/showdown.ts';
import { cardList, typedNames } from '../../../src/games/chinchon/words/cards.ts';
import { looseSumWithin } from '../../../src/games/chinchon/words/showdown.ts';
import { chinchonWords } from '../../../src/games/chinchon/words/words.ts';
import type { TableView } from '../../../src/live/table-view.ts';
import { tabulate } from '../../../src/words/format.ts';
import { shortNames } from '../../../src/words/names.ts';
import type { Words } from '../../../src/words/words.ts';
import { useText } from '../../context.ts';
import { Lines } from '../../Lines.tsx';
import { bold, good, ice, markedName } from '../../paint.ts';
import { tinted, useCardStyle } from '../card-style.ts';
import { bracket, Group, groupWidth } from '../Group.tsx';
import { type CardSize, PlayingCard, SIZES } from '../PlayingCard.tsx';
import type { SeatHand } from './prompts.ts';

const NAME = 14;

/**
 * The largest card size at which this many hands fit, each with its player's name and the gaps
 * between its groups.
 */
export function handSize(hands: number, width: number, height: number): CardSize | undefined {
  return (['large', 'medium', 'small'] as const).find(
    (size) => groupWidth(7, size) + 5 + NAME <= width && handsHeight(hands, size) <= height,
  );
}

/** With no size, each hand is a line of text. */
export const handsHeight = (hands: number, size: CardSize | undefined): number =>
  hands * (size ? SIZES[size].height + 1 : 1);

function groups(
  text: Words,
  { shown }: SeatHand,
  { options }: Pad,
  size: CardSize,
): { cards: Cards; label: string }[] {
  const words = chinchonWords(text);
  return groupsShown(shown, options).map(({ kind, cards }) => ({
    cards,
    label:
      kind === 'loose'
        ? bold(looseSumWithin(cards, options, groupWidth(cards.length, size)))
        : (kind === 'laidOff' ? ice : good)(words[kind]),
  }));
}

interface Props {
  readonly table: TableView<Pad>;
  readonly hands: readonly SeatHand[];
  readonly size: CardSize | undefined;
}

/** Cards that were typed, as the pad has arranged them. */
export function Hands({ table: { view, players, badges }, hands, size }: Props): ReactNode {
  const text = useText();
  const style = useCardStyle(view.options);
  const names = shortNames(text, players, NAME - 3);
  const tag = (seat: number): string => markedName(names[seat], badges[seat]);
  if (hands.length === 0) return null;
  if (!size) {
    const list = (cards: Cards): string => cardList(cards, tinted(typedNames(style.suits), style));
    const rows = hands.map(({ seat, shown: { melds, laidOff, loose, points } }) => {
      const given = laidOff.flatMap(({ cards }) => cards);
      const parts = [
        melds.map((meld) => `[${list(meld)}]`).join(' '),
        given.length > 0 ? `${chinchonWords(text).laidOff} ${list(given)}` : '',
        loose.length > 0 ? `${list(loose.toSorted(byRank))} = ${bold(points)}` : '',
      ];
      return [tag(seat), parts.filter(Boolean).join('  ')];
    });
    return <Lines>{tabulate(rows, 'll')}</Lines>;
  }
  // A narrow window shows only the hand that is being typed, whose name is in the prompt.
  const hasNames = size !== 'slim';
  return (
    <Box
      flexDirection="column"
      flexShrink={0}
      width={groupWidth(7, size) + 5 + (hasNames ? NAME : 0)}
    >
      {hands.map((hand) => (
        <Box key={hand.seat} columnGap={1}>
          {hasNames && (
            <Box width={NAME - 1} marginTop={(SIZES[size].height - 1) >> 1} flexShrink={0}>
              <Lines>{tag(hand.seat)}</Lines>
            </Box>
          )}
          {groups(text, hand, view, size).map(({ cards, label }, place) => (
            <Group key={place} label={bracket(label, groupWidth(cards.length, size))}>
              {cards.map((card) => (
                <PlayingCard key={card} {...{ card, size, style }} />
              ))}
            </Group>
          ))}
        </Box>
      ))}
    </Box>
  );
}
