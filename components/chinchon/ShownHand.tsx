import chalk from 'chalk';
import { Box, Text } from 'ink';
import { memo } from 'react';
import { ellipsize } from '../../src/core/text.ts';
import { byRank, type Cards } from '../../src/games/chinchon/rules/cards.ts';
import { meldKind } from '../../src/games/chinchon/rules/melds.ts';
import { lastLine, type View } from '../../src/games/chinchon/rules/view.ts';
import { cardList, scoreName, typedNames } from '../../src/games/chinchon/words/cards.ts';
import { looseSum, totalSum } from '../../src/games/chinchon/words/showdown.ts';
import type { Words } from '../../src/text/words.ts';
import { figure } from '../../src/words/format.ts';
import { BAD, GOOD } from '../colors.ts';
import { useText } from '../context.ts';
import { PlayingCard } from './Card.tsx';
import type { Size } from './faces.ts';
import { bracket, firstToFit, Group, groupWidth } from './Group.tsx';
import { type CardStyle, markedName, seatInk, tinted } from './paint.ts';
import { Name, type SeatInfo } from './Seat.tsx';
import { useCardStyle } from './style.ts';

interface Props {
  readonly view: View;
  readonly seat: number;
  readonly players: readonly SeatInfo[];
  readonly size: Size;
  readonly width: number;
}

interface Labelled {
  readonly cards: Cards;
  readonly label: string;
}

/** A seat's melds, each with what others added to it; what it laid off on whom; and the rest. */
function groups(text: Words, { view, seat, players, size }: Props, style: CardStyle): Labelled[] {
  const { shown } = lastLine(view);
  const { melds = [], laidOff = [], loose = [] } = shown[seat] ?? {};
  const width = (cards: Cards): number => groupWidth(cards.length, size);
  const good = chalk[GOOD];
  const own = melds.map((cards, place) => {
    const added = shown
      .flatMap((other) => other?.laidOff ?? [])
      .flatMap((each) => (each.seat === seat && each.meld === place ? each.cards : []));
    const kind = good(text.chinchon[meldKind(cards, view.options)]);
    const more = `+ ${cardList(added.sort(byRank), tinted(typedNames(style.suits), style))}`;
    const labels = added.length > 0 ? [`${kind} ${more}`, more, kind] : [kind];
    const label = firstToFit(width(cards), labels);
    return { cards, label: bracket(label, width(cards), good) };
  });
  const given = players.flatMap(({ name, badge }, owner) => {
    const cards = laidOff.flatMap((each) => (each.seat === owner ? each.cards : []));
    if (cards.length === 0) return [];
    const whole = `${text.chinchon.showdown.laidOff} →${markedName(name, badge)}`;
    const cut = `→${markedName(ellipsize(name, width(cards) - 3), badge)}`;
    const label = firstToFit(width(cards), [whole, cut]);
    return { cards, label: bracket(label, width(cards), seatInk(badge)) };
  });
  const sum = bracket(chalk.bold(looseSum(loose, view.options)), width(loose));
  return [
    ...own,
    ...given,
    ...(loose.length > 0 ? [{ cards: loose.toSorted(byRank), label: sum }] : []),
  ];
}

function fate({ chinchon: { sheet } }: Words, view: View, seat: number): string {
  const { wentOut, cameBack, totals } = lastLine(view);
  if (wentOut.includes(seat)) return chalk[BAD](` ${sheet.out}`);
  return cameBack.includes(seat) ? ` → ${figure(totals[seat])}` : '';
}

/** One player's hand at the showdown, with what it adds to their total. */
export const ShowdownHand = memo((props: Props) => {
  const { view, seat, players, size, width } = props;
  const text = useText();
  const style = useCardStyle(view.options);
  const { cutter, scores } = lastLine(view);
  const isWide = width >= 76;
  const score = `${text.chinchon.showdown.thisHand} ${chalk.bold(scoreName(scores[seat] ?? 0))}   `;
  const total = `${text.common.total} ${chalk.bold(totalSum(view, seat))}`;
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      <Box justifyContent="space-between" paddingRight={isWide ? 1 : 4}>
        <Text>
          <Name player={players[seat]} brief={width < 84 && (!isWide || seat === cutter)} />
          {seat === cutter && ` (${text.chinchon.sheet.cutMark})`}
        </Text>
        <Text>{`${isWide ? score : ''}${total}${fate(text, view, seat)}`}</Text>
      </Box>
      <Box columnGap={Number(width >= groupWidth(7, size) + 8)}>
        {groups(text, props, style).map(({ cards, label }, place) => (
          <Group key={place} label={label}>
            {cards.map((card) => (
              <PlayingCard key={card} {...{ card, size, style }} />
            ))}
          </Group>
        ))}
      </Box>
    </Box>
  );
});
