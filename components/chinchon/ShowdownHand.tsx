import { Box } from 'ink';
import { memo } from 'react';
import { ellipsize } from '../../src/core/text.ts';
import {
  ACE_OF_COINS,
  byRank,
  type Card,
  type Cards,
  isJoker,
} from '../../src/games/chinchon/rules/cards.ts';
import { deckFor } from '../../src/games/chinchon/rules/deck.ts';
import { meldKind } from '../../src/games/chinchon/rules/melds.ts';
import type { ChinchonOptions } from '../../src/games/chinchon/rules/options.ts';
import { meldsAtTheEnd } from '../../src/games/chinchon/rules/showdown.ts';
import { lastLine, type View } from '../../src/games/chinchon/rules/view.ts';
import {
  briefNames,
  type Naming,
  rankName,
  scoreName,
} from '../../src/games/chinchon/words/cards.ts';
import { looseSumWithin, totalSum } from '../../src/games/chinchon/words/showdown.ts';
import { chinchonWords } from '../../src/games/chinchon/words/words.ts';
import { figure, firstToFit, widestOf } from '../../src/words/format.ts';
import type { Words } from '../../src/words/words.ts';
import { useText } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { bad, bold, good, markedName, seatMark, seatPaint, spread } from '../paint.ts';
import { type CardStyle, tinted, useCardStyle } from './card-style.ts';
import { bracket, Group, groupWidth } from './Group.tsx';
import { type CardSize, PlayingCard, SIZES } from './PlayingCard.tsx';
import { nameLine, type SeatInfo } from './seats.ts';

interface Props {
  readonly view: View;
  readonly seat: number;
  readonly players: readonly SeatInfo[];
  readonly size: CardSize;
  readonly width: number;
}

interface Labelled {
  readonly cards: Cards;
  /** For each of `cards`: what it now stands for, if it is a wild that laying off has moved. */
  readonly standsFor?: readonly (Card | undefined)[];
  readonly label: string;
}

/** A seat's melds, each labelled with what others added to it, as fully as fits. */
function meldGroups(text: Words, { view, seat, size }: Props, style: CardStyle): Labelled[] {
  const { shown } = lastLine(view);
  const words = chinchonWords(text);
  return meldsAtTheEnd(shown, seat, view.options).map(({ own, added }) => {
    const cards = own.map(({ card }) => card);
    const width = groupWidth(cards.length, size);
    const kind = meldKind(cards, view.options);
    const brief = briefNames(text, style.suits);
    const byRankAlone: Naming = (card) =>
      kind === 'run' && !isJoker(card) ? rankName(text, style.suits, card) : brief(card);
    const lists = [brief, byRankAlone].map(
      (named) => `+ ${added.map(tinted(named, style)).join(', ')}`,
    );
    const name = good(words[kind]);
    const labels =
      added.length > 0
        ? [...lists.map((list) => `${name} ${list}`), lists[1], `${name} +${added.length}`]
        : [name];
    const standsFor = own.map((lying) => lying.standsFor);
    return { cards, standsFor, label: bracket(firstToFit(width, labels), width, good) };
  });
}

/** What a seat laid off, by whose melds it went on. The labels may use the room beside the hand. */
function laidOffGroups(
  text: Words,
  { view, seat, players, size }: Props,
  spare: number,
): Labelled[] {
  const laidOff = lastLine(view).shown[seat]?.laidOff ?? [];
  const owners = [...new Set(laidOff.map((each) => each.seat))];
  return owners.map((owner) => {
    const { name, badge } = players[owner];
    const cards = laidOff.flatMap((each) => (each.seat === owner ? each.cards : []));
    const width = groupWidth(cards.length, size);
    const room = width + Math.floor(spare / owners.length);
    const { laidOffOn } = chinchonWords(text);
    const [, shortest] = laidOffOn(markedName(ellipsize(name, room - 5), badge));
    const byMark = `→ ${seatPaint(badge)(seatMark(badge))}`;
    const label = firstToFit(room, [
      ...laidOffOn(markedName(name, badge)),
      ...(room > 6 ? [shortest] : []),
      byMark,
    ]);
    return {
      cards,
      label: `${bracket(label, Math.max(width, widestOf([label])), seatPaint(badge))}${' '.repeat(SIZES[size].gap)}`,
    };
  });
}

/** A seat's melds, its loose cards, and what it laid off. */
function groups(text: Words, props: Props, style: CardStyle, gap: number): Labelled[] {
  const { view, seat, size, width } = props;
  const loose = lastLine(view).shown[seat]?.loose.toSorted(byRank) ?? [];
  const span = groupWidth(loose.length, size);
  const sum = bracket(bold(looseSumWithin(loose, view.options, span)), span);
  return [
    ...meldGroups(text, props, style),
    ...(loose.length > 0 ? [{ cards: loose, label: sum }] : []),
    ...laidOffGroups(text, props, width - groupWidth(7, size) - 1 - MOST_GAPS * gap),
  ];
}

/**
 * Seven cards lie in five groups at most: a meld, a loose card, and one for each of three rivals.
 */
const MOST_GAPS = 4;

/** Whether a card is used as a wild. The ace of coins isn't when the 2 and 3 of coins follow it. */
function isStandingIn(card: Card, group: Cards, options: ChinchonOptions): boolean {
  const deck = deckFor(options);
  const isInOwnPlace =
    card === ACE_OF_COINS && group[0] === card && group[1] === card + 1 && group[2] === card + 2;
  return deck.isWild(card) && !isInOwnPlace;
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
  const gap = Number(width >= groupWidth(7, size) + (size === 'slim' ? MOST_GAPS + 1 : 8));
  const score = `${chinchonWords(text).showdown.thisHand} ${bold(scoreName(scores[seat] ?? 0))}   `;
  const total = bold(totalSum(view, seat)) + fate(text, view, seat);
  const name = nameLine(text, players[seat], width < 84 && (!isWide || seat === cutter));
  const named = name + (seat === cutter ? ` (${chinchonWords(text).sheet.cutMark})` : '');
  const room = width - (isWide ? 1 : SIZES[size].width < SIZES.small.width ? 0 : 4);
  const shortName = markedName(
    ellipsize(players[seat].name, room - widestOf([total]) - 3),
    players[seat].badge,
  );
  const headings = [
    [named, `${isWide ? score : ''}${text.common.total} ${total}`],
    [named, total],
    [shortName, total],
  ];
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      <Lines>
        {firstToFit(
          room,
          headings.map(([left, right]) => spread(`${left} `, right, room)),
        )}
      </Lines>
      <Box columnGap={gap}>
        {groups(text, props, style, gap).map(({ cards, standsFor, label }, place) => (
          <Group key={place} label={label}>
            {cards.map((card, index) => (
              <PlayingCard
                key={card}
                {...{ card, size, style }}
                wild={isStandingIn(card, cards, view.options)}
                standsFor={standsFor?.[index]}
              />
            ))}
          </Group>
        ))}
      </Box>
    </Box>
  );
});
