import { Box, Text } from 'ink';
import { memo, type ReactNode, useMemo } from 'react';
import { range } from '../../src/core/lists.ts';
import { arrange } from '../../src/games/chinchon/rules/arrange.ts';
import type { Cards } from '../../src/games/chinchon/rules/cards.ts';
import { lastLine, type View } from '../../src/games/chinchon/rules/view.ts';
import {
  advisedMove,
  type Cursor,
  chosenCard,
  chosenSource,
  isChoosing,
  isCurtained,
} from '../../src/games/chinchon/table/cursor.ts';
import { useRoom, useText } from '../context.ts';
import type { TableProps } from '../face.tsx';
import { PlayingCard } from './Card.tsx';
import { Curtain } from './Curtain.tsx';
import { SIZES } from './faces.ts';
import { Group } from './Group.tsx';
import { Hand } from './Hand.tsx';
import { SideLog } from './Log.tsx';
import { tableLayout } from './layout.ts';
import { Messages } from './Messages.tsx';
import { Piles, pilesWidth } from './Piles.tsx';
import { knownLine, Rival } from './Rival.tsx';
import { Name, type SeatInfo, Total } from './Seat.tsx';
import { fromNearest, playersAt } from './seating.ts';
import { useCardStyle } from './style.ts';

interface NearProps {
  readonly view: View;
  readonly player: SeatInfo;
  readonly cards: Cards;
  readonly width: number;
}

/** The line over the near hand. */
const NearSeat = memo(({ view: { options }, player, cards, width }: NearProps) => {
  const { loosePoints } = useText().chinchon;
  return (
    <Box height={1} flexShrink={0}>
      <Box width={28}>
        <Name player={player} />
      </Box>
      <Total player={player} limit={options.limit} width={width - 50} />
      <Box flexGrow={1} justifyContent="flex-end">
        {cards.length > 0 && (
          <Text>
            {loosePoints} <Text bold>{arrange(cards, options).points}</Text>
          </Text>
        )}
      </Box>
    </Box>
  );
});

/** The table while a hand is played, seen from the near seat. */
export function Playing({ sight, cursor }: TableProps<View, Cursor>): ReactNode {
  const text = useText();
  const room = useRoom();
  const { view } = sight;
  const { cutOnShow } = cursor;
  const style = useCardStyle(view.options);
  const { size, width, logWidth, fanHeight } = tableLayout(room);
  const players = useMemo(() => playersAt(text, sight, cutOnShow), [text, sight, cutOnShow]);
  const [near, ...rivals] = fromNearest(sight, cutOnShow);
  const cards = cutOnShow ? (lastLine(view).shown[near]?.cards ?? []) : view.hand;
  const choosing = isChoosing(sight, cursor);
  const advised = choosing && sight.hinting ? advisedMove(cursor) : undefined;
  const height = SIZES[size].height + 2;
  return (
    <Box columnGap={2} height={room.height}>
      <Box flexDirection="column" justifyContent="space-between" width={width}>
        <Box columnGap={3} flexShrink={0} marginTop={Number(fanHeight > 3)}>
          {rivals.map((seat) => (
            <Rival
              key={seat}
              {...{ view, seat, fanHeight }}
              player={players[seat]}
              hand={sight.views?.[seat].hand}
              width={Math.floor((width + 3) / rivals.length) - 3}
            />
          ))}
        </Box>
        <Box alignItems="flex-end" flexShrink={0}>
          <Piles
            {...{ view, size }}
            chosen={choosing && view.phase.name === 'take' ? chosenSource(cursor) : undefined}
            advised={advised?.type === 'take' ? advised.from : undefined}
          />
          <Messages {...{ sight, cursor, players, height }} width={width - pilesWidth(size)} />
        </Box>
        <Box flexDirection="column" height={height + 1} flexShrink={0}>
          <NearSeat {...{ view, cards, width }} player={players[near]} />
          {isCurtained(sight) ? (
            <Curtain name={players[near].name} badge={players[near].badge} height={height} />
          ) : cards.length > 0 ? (
            <Hand
              {...{ view, cards, size }}
              chosen={choosing ? chosenCard(view, cursor) : undefined}
              advised={advised && 'card' in advised ? advised.card : undefined}
            />
          ) : (
            <Group label={knownLine(text, view.seats[near].known, style, width)}>
              {range(view.seats[near].cards).map((place) => (
                <PlayingCard key={place} {...{ size, style }} note="" />
              ))}
            </Group>
          )}
        </Box>
      </Box>
      {logWidth > 0 && <SideLog sight={sight} width={logWidth} height={room.height} />}
    </Box>
  );
}
