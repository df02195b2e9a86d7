import { Box } from 'ink';
import { memo } from 'react';
import { padEnd } from '../../src/core/text.ts';
import type { Cards } from '../../src/games/chinchon/rules/cards.ts';
import { seenTurns, type View } from '../../src/games/chinchon/rules/view.ts';
import { sortHand } from '../../src/games/chinchon/table/order.ts';
import {
  briefNames,
  cardList,
  suitBySuit,
  typedNames,
} from '../../src/games/chinchon/words/cards.ts';
import { turnInBrief } from '../../src/games/chinchon/words/turns.ts';
import { chinchonWords } from '../../src/games/chinchon/words/words.ts';
import type { Room } from '../../src/store/window.ts';
import { firstToFit, widestOf } from '../../src/words/format.ts';
import type { Words } from '../../src/words/words.ts';
import { useText } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { dim, spread } from '../paint.ts';
import { type CardStyle, tinted, useCardStyle } from './card-style.ts';
import { drawFan } from './PlayingCard.tsx';
import { nameLine, type SeatInfo, totalLine } from './seats.ts';

const FAN_WIDTH = 23;

/** The longest name, with the marks round it. */
const NAME_COLUMN = 22;

/**
 * The cards that a player is known to have taken from the pile, in the longest wording that fits.
 */
export function knownLine(text: Words, known: Cards, style: CardStyle, width: number): string {
  if (known.length === 0) return ' ';
  const brief = tinted(briefNames(text, style.suits), style);
  const short = tinted(typedNames(style.suits), style);
  const lists = [cardList(known, brief), suitBySuit(text, style.suits, known)];
  const labelled = [...lists, cardList(known, short)].map(
    (list) => `${chinchonWords(text).holds} ${list}`,
  );
  return firstToFit(width, [...labelled, cardList(known, short), known.map(short).join('')]);
}

interface SeatProps {
  readonly view: View;
  readonly seat: number;
  readonly player: SeatInfo;
  /** Their cards, once a review has turned them over. */
  readonly hand?: Cards;
}

function turnLine(text: Words, { view, seat }: SeatProps, style: CardStyle, width: number): string {
  const turn = seenTurns(view).findLast((each) => each.seat === seat);
  if (!turn) return ' ';
  const brief = tinted(briefNames(text, style.suits), style);
  return firstToFit(width, turnInBrief(text, turn, brief));
}

function handLines(text: Words, hand: Cards, style: CardStyle, width: number): string[] {
  const namings = [briefNames(text, style.suits), typedNames(style.suits)];
  const listed = namings.map((named) =>
    [hand.slice(0, 4), hand.slice(4)].map((cards) => cardList(cards, tinted(named, style))),
  );
  return listed.find((lines) => widestOf(lines) <= width) ?? listed[1];
}

function detailLines(text: Words, seatProps: SeatProps, style: CardStyle, width: number): string[] {
  const { view, seat, player, hand } = seatProps;
  if (player.outIn) return [dim(chinchonWords(text).sheet.outIn(player.outIn))];
  if (hand) return handLines(text, sortHand(hand, 'melds', view.options), style, width);
  return [
    turnLine(text, seatProps, style, width),
    knownLine(text, view.seats[seat].known, style, width),
  ];
}

interface Props extends SeatProps {
  readonly width: number;
  readonly fanHeight: number;
}

/** Another player's seat: their total, their last turn, and what they are known to hold. */
export const Rival = memo(({ width: room, fanHeight, ...seatProps }: Props) => {
  const { view, seat, player } = seatProps;
  const text = useText();
  const style = useCardStyle(view.options);
  const { cards } = view.seats[seat];
  const isWide = room >= 2 * FAN_WIDTH + 10;
  const width = isWide ? Math.min(room - FAN_WIDTH, 56) : room;
  const fan = isWide ? Math.max(fanHeight, 4) : fanHeight;
  return (
    <Box
      width={room}
      flexDirection={isWide ? 'row-reverse' : 'column'}
      justifyContent={isWide ? 'flex-end' : 'flex-start'}
    >
      <Box flexDirection="column" width={width} height={4}>
        <Lines>
          {[
            nameLine(text, player, widestOf([player.name]) + 13 > width),
            totalLine(player, view.options.limit, width, `${text.common.total} `),
            ...detailLines(text, seatProps, style, width),
          ]}
        </Lines>
      </Box>
      {fan > 0 && cards > 0 && (
        <Box width={FAN_WIDTH}>
          <Lines>{drawFan(cards, fan)}</Lines>
        </Box>
      )}
    </Box>
  );
});

/**
 * `Rival` for a narrow window. With only two lines, the cards that the player is known to hold
 * share a line with their last turn, or replace it if both don't fit.
 */
export const NarrowRival = memo(({ width, height, ...seatProps }: SeatProps & Room) => {
  const { view, seat, player, hand } = seatProps;
  const text = useText();
  const style = useCardStyle(view.options);
  const { known } = view.seats[seat];

  function details(): string[] {
    if (height > 2 || player.outIn) return detailLines(text, seatProps, style, width);
    if (hand) {
      const sorted = sortHand(hand, 'melds', view.options);
      return [cardList(sorted, tinted(typedNames(style.suits), style))];
    }
    if (known.length === 0) return [turnLine(text, seatProps, style, width)];
    const holds = knownLine(text, known, style, width >> 1);
    const room = width - widestOf([holds]) - 2;
    const last = turnLine(text, seatProps, style, room);
    return [
      widestOf([last]) <= room ? spread(last, holds, width) : knownLine(text, known, style, width),
    ];
  }

  const total = totalLine(player, view.options.limit, width - NAME_COLUMN);
  return (
    <Box height={height} flexShrink={0}>
      <Lines>
        {[padEnd(nameLine(text, player, true), NAME_COLUMN) + total, ...details()].slice(0, height)}
      </Lines>
    </Box>
  );
});
