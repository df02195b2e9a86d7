import { Box } from 'ink';
import { memo } from 'react';
import { ellipsize } from '../../src/core/text.ts';
import { byRank, type Cards } from '../../src/games/chinchon/rules/cards.ts';
import { meldKind } from '../../src/games/chinchon/rules/melds.ts';
import { lastLine, type View } from '../../src/games/chinchon/rules/view.ts';
import { cardList, scoreName, typedNames } from '../../src/games/chinchon/words/cards.ts';
import { looseSum, totalSum } from '../../src/games/chinchon/words/showdown.ts';
import { chinchonWords } from '../../src/games/chinchon/words/words.ts';
import { figure } from '../../src/words/format.ts';
import type { Words } from '../../src/words/words.ts';
import { useText } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { bad, bold, good, markedName, seatPaint } from '../paint.ts';
import { type CardStyle, tinted, useCardStyle } from './card-style.ts';
import { bracket, firstToFit, Group, groupWidth } from './Group.tsx';
import { PlayingCard, type Size } from './PlayingCard.tsx';
import { nameLine, type SeatInfo } from './seats.ts';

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
  const own = melds.map((cards, place) => {
    const added = shown
      .flatMap((other) => other?.laidOff ?? [])
      .flatMap((each) => (each.seat === seat && each.meld === place ? each.cards : []));
    const kind = good(chinchonWords(text)[meldKind(cards, view.options)]);
    const more = `+ ${cardList(added.sort(byRank), tinted(typedNames(style.suits), style))}`;
    const labels = added.length > 0 ? [`${kind} ${more}`, more, kind] : [kind];
    const label = firstToFit(width(cards), labels);
    return { cards, label: bracket(label, width(cards), good) };
  });
  const given = players.flatMap(({ name, badge }, owner) => {
    const cards = laidOff.flatMap((each) => (each.seat === owner ? each.cards : []));
    if (cards.length === 0) return [];
    const whole = `${chinchonWords(text).laidOff} →${markedName(name, badge)}`;
    const cut = `→${markedName(ellipsize(name, width(cards) - 3), badge)}`;
    const label = firstToFit(width(cards), [whole, cut]);
    return { cards, label: bracket(label, width(cards), seatPaint(badge)) };
  });
  const sum = bracket(bold(looseSum(loose, view.options)), width(loose));
  return [
    ...own,
    ...given,
    ...(loose.length > 0 ? [{ cards: loose.toSorted(byRank), label: sum }] : []),
  ];
}

function fate(text: Words, view: View, seat: number): string {
  const { sheet } = chinchonWords(text);
  const { wentOut, cameBack, totals } = lastLine(view);
  if (wentOut.includes(seat)) return bad(` ${sheet.out}`);
  return cameBack.includes(seat) ? ` → ${figure(totals[seat])}` : '';
}

/** One player's hand at the showdown, with what it adds to their total. */
export const ShowdownHand = memo((props: Props) => {
  const { view, seat, players, size, width } = props;
  const text = useText();
  const style = useCardStyle(view.options);
  const { cutter, scores } = lastLine(view);
  const isWide = width >= 76;
  const score = `${chinchonWords(text).showdown.thisHand} ${bold(scoreName(scores[seat] ?? 0))}   `;
  const total = `${text.common.total} ${bold(totalSum(view, seat))}`;
  const name = nameLine(text, players[seat], width < 84 && (!isWide || seat === cutter));
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      <Box justifyContent="space-between" paddingRight={isWide ? 1 : 4}>
        <Lines>{name + (seat === cutter ? ` (${chinchonWords(text).sheet.cutMark})` : '')}</Lines>
        <Lines>{`${isWide ? score : ''}${total}${fate(text, view, seat)}`}</Lines>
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
