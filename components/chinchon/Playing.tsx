import { Box } from 'ink';
import { memo, type ReactNode, useMemo } from 'react';
import { range } from '../../src/core/lists.ts';
import type { Cards } from '../../src/games/chinchon/rules/cards.ts';
import { lastLine, type View } from '../../src/games/chinchon/rules/view.ts';
import {
  advisedMove,
  type ChinchonProps,
  chosenCard,
  chosenSource,
  isChoosing,
  isCurtained,
} from '../../src/games/chinchon/table/cursor.ts';
import { layHand } from '../../src/games/chinchon/table/hand.ts';
import { handOrder } from '../../src/games/chinchon/table/order.ts';
import { chinchonWords } from '../../src/games/chinchon/words/words.ts';
import { Clickable } from '../Clickable.tsx';
import { useRoom, useStoreState, useText } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { block, bold, seatColor, seatMark } from '../paint.ts';
import { useCardStyle } from './card-style.ts';
import { Group } from './Group.tsx';
import { Hand } from './Hand.tsx';
import { tableLayout } from './layout.ts';
import { Messages } from './Messages.tsx';
import { Piles, pilesWidth } from './Piles.tsx';
import { PlayingCard, SIZES } from './PlayingCard.tsx';
import { knownLine, Rival } from './Rival.tsx';
import { SideLog } from './Sheet.tsx';
import { fromNearest, nameLine, playersAt, type SeatInfo, totalLine } from './seats.ts';

interface CurtainProps {
  readonly name: string;
  readonly badge: number;
  readonly height: number;
}

/** Stands in for the hand until the next person has the keyboard. It is given no cards to show. */
function Curtain({ name, badge: number, height }: CurtainProps): ReactNode {
  const { pass, lift } = chinchonWords(useText());
  const color = seatColor(number);
  return (
    <Clickable
      presses="Enter"
      height={height}
      flexDirection="column"
      alignItems="center"
      justifyContent="center"
      rowGap={1}
      borderStyle="double"
      borderColor={color}
    >
      <Lines>{block(color)(`  ${seatMark(number)} ${pass(name)}  `)}</Lines>
      <Lines>{lift}</Lines>
    </Clickable>
  );
}

interface NearProps {
  readonly view: View;
  readonly player: SeatInfo;
  readonly cards: Cards;
  readonly width: number;
}

/** The line over the hand at the bottom of the table. */
const NearSeat = memo(({ view: { options }, player, cards, width }: NearProps) => {
  const text = useText();
  const loose = `${chinchonWords(text).loosePoints} ${bold(layHand(cards, options).points)}`;
  return (
    <Box height={1} flexShrink={0}>
      <Box width={28}>
        <Lines>{nameLine(text, player)}</Lines>
      </Box>
      <Lines>{totalLine(player, options.limit, width - 50, `${text.common.total} `)}</Lines>
      <Box flexGrow={1} justifyContent="flex-end">
        {cards.length > 0 && <Lines>{loose}</Lines>}
      </Box>
    </Box>
  );
});

/** The table while a hand is played. The "near" seat is the one at the bottom. */
export function Playing(props: ChinchonProps): ReactNode {
  const { table, cursor, hinting, allViews } = props;
  const text = useText();
  const room = useRoom();
  const { view } = table;
  const { cutOnShow } = cursor;
  const style = useCardStyle(view.options);
  const settings = useStoreState((state) => state.settings);
  const { size, width, logWidth, fanHeight } = tableLayout(room);
  const players = useMemo(() => playersAt(text, table, cutOnShow), [text, table, cutOnShow]);
  const [near, ...rivals] = fromNearest(table, cutOnShow);
  const cards = cutOnShow ? (lastLine(view).shown[near]?.cards ?? []) : view.hand;
  const choosing = isChoosing(props);
  const advised = choosing && hinting ? advisedMove(cursor) : undefined;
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
              hand={allViews?.[seat].hand}
              width={Math.floor((width + 3) / rivals.length) - 3}
            />
          ))}
        </Box>
        <Box alignItems="flex-end" flexShrink={0}>
          <Piles
            {...{ view, size }}
            chosen={
              choosing && !cursor.moving && view.phase.name === 'take'
                ? chosenSource(cursor)
                : undefined
            }
            advised={advised?.type === 'take' ? advised.from : undefined}
          />
          <Messages {...props} {...{ players, height }} width={width - pilesWidth(size)} />
        </Box>
        <Box flexDirection="column" height={height + 1} flexShrink={0}>
          <NearSeat {...{ view, cards, width }} player={players[near]} />
          {isCurtained(props) ? (
            <Curtain name={players[near].name} badge={players[near].badge} height={height} />
          ) : cards.length > 0 ? (
            <Hand
              {...{ view, cards, size }}
              order={cutOnShow ? 'melds' : handOrder(settings, table)}
              chosen={choosing ? chosenCard(view, cursor) : cursor.moving?.card}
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
      {logWidth > 0 && <SideLog table={table} width={logWidth} height={room.height} />}
    </Box>
  );
}
