import chalk from 'chalk';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { Pad } from '../../../src/games/chinchon/pad/rules.ts';
import { byRank, type Cards } from '../../../src/games/chinchon/rules/cards.ts';
import { meldKind } from '../../../src/games/chinchon/rules/melds.ts';
import { cardList, typedNames } from '../../../src/games/chinchon/words/cards.ts';
import { looseSum } from '../../../src/games/chinchon/words/showdown.ts';
import type { TableView } from '../../../src/store/table/spec.ts';
import type { Words } from '../../../src/text/words.ts';
import { tabulate } from '../../../src/words/format.ts';
import { shortNames } from '../../../src/words/names.ts';
import { GOOD, ICE } from '../../colors.ts';
import { useText } from '../../context.ts';
import { PlayingCard } from '../Card.tsx';
import { SIZES, type Size } from '../faces.ts';
import { bracket, Group, groupWidth } from '../Group.tsx';
import { markedName, tinted } from '../paint.ts';
import { useCardStyle } from '../style.ts';
import type { SeatHand } from './talk.ts';

const NAME = 14;

/** Its groups' gaps and its player's name go with each hand. */
export function handSize(hands: number, width: number, height: number): Size | undefined {
  return (['large', 'medium', 'small'] as const).find(
    (size) => groupWidth(7, size) + 5 + NAME <= width && handsHeight(hands, size) <= height,
  );
}

/** With no size, each hand is a line of text. */
export const handsHeight = (hands: number, size: Size | undefined): number =>
  hands * (size ? SIZES[size].height + 1 : 1);

function groups(
  text: Words,
  { shown }: SeatHand,
  { options }: Pad,
): { cards: Cards; label: string }[] {
  const { melds, laidOff, loose } = shown;
  return [
    ...melds.map((cards) => ({
      cards,
      label: chalk[GOOD](text.chinchon[meldKind(cards, options)]),
    })),
    { cards: laidOff.flatMap(({ cards }) => cards), label: chalk[ICE](text.chinchonPad.laidOff) },
    { cards: loose.toSorted(byRank), label: chalk.bold(looseSum(loose, options)) },
  ].filter(({ cards }) => cards.length > 0);
}

interface Props {
  readonly sight: TableView<Pad>;
  readonly hands: readonly SeatHand[];
  readonly size: Size | undefined;
}

/** Cards that were typed, as the pad has arranged them. */
export function Hands({ sight: { view, players, badges }, hands, size }: Props): ReactNode {
  const text = useText();
  const style = useCardStyle(view.options);
  const names = shortNames(text, players, NAME - 3);
  const tag = (seat: number): string => markedName(names[seat], badges[seat]);
  if (hands.length === 0) return null;
  if (!size) {
    const list = (cards: Cards): string => cardList(cards, tinted(typedNames(style.suits), style));
    const rows = hands.map(({ seat, shown: { melds, laidOff, loose, points } }) => {
      const given = laidOff.flatMap(({ cards }) => cards);
      return [
        tag(seat),
        melds.map((meld) => `[${list(meld)}]`).join(' '),
        given.length > 0 ? `${text.chinchonPad.laidOff} ${list(given)}` : '',
        loose.length > 0 ? `${list(loose.toSorted(byRank))} = ${chalk.bold(points)}` : '',
      ];
    });
    const lines = rows.map(([name, ...parts]) => [name, parts.filter(Boolean).join('  ')]);
    return <Text>{tabulate(lines, 'll').join('\n')}</Text>;
  }
  return (
    <Box flexDirection="column" flexShrink={0} width={groupWidth(7, size) + 5 + NAME}>
      {hands.map((hand) => (
        <Box key={hand.seat} columnGap={1}>
          <Box width={NAME - 1} marginTop={(SIZES[size].height - 1) >> 1} flexShrink={0}>
            <Text>{tag(hand.seat)}</Text>
          </Box>
          {groups(text, hand, view).map(({ cards, label }, place) => (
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
