import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import { range } from '../../src/core/lists.ts';
import type { Cards } from '../../src/games/chinchon/rules/cards.ts';
import type { Move } from '../../src/games/chinchon/rules/match.ts';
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
import { isNarrow, type Room } from '../../src/store/window.ts';
import { figure, firstToFit, widestOf, wrap } from '../../src/words/format.ts';
import { Clickable } from '../Clickable.tsx';
import { useRoom, useStoreState, useText } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { block, bold, seatColor, seatMark, spread } from '../paint.ts';
import { useCardStyle } from './card-style.ts';
import { Group } from './Group.tsx';
import { Hand } from './Hand.tsx';
import { narrowLayout, tableLayout } from './layout.ts';
import { Messages } from './Messages.tsx';
import { Piles, pilesWidth } from './Piles.tsx';
import { type CardSize, PlayingCard, SIZES } from './PlayingCard.tsx';
import { knownLine, NarrowRival, Rival } from './Rival.tsx';
import { SideLog } from './SheetScreen.tsx';
import { fromNearest, hasNoSeat, nameLine, type SeatInfo, totalLine, usePlayers } from './seats.ts';

interface CurtainProps {
  readonly name: string;
  readonly badge: number;
  readonly height: number;
}

/** Stands in for the hand until the next person has the keyboard. It is given no cards to show. */
function Curtain({ name, badge, height }: CurtainProps): ReactNode {
  const { pass, lift } = chinchonWords(useText());
  const { width } = useRoom();
  const color = seatColor(badge);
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
      <Lines>
        {wrap(`${seatMark(badge)} ${pass(name)}`, width - 6).map((line) =>
          block(color)(`  ${line}  `),
        )}
      </Lines>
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
  const words = chinchonWords(text);
  const points = bold(layHand(cards, options).points);
  if (isNarrow(useRoom())) {
    const left = `${nameLine(text, player, true)} ${bold(`${figure(player.total)}/${options.limit}`)}`;
    const loose = firstToFit(width - widestOf([left]) - 1, [
      `${words.loosePoints} ${points}`,
      `${words.loose} ${points}`,
      points,
    ]);
    return <Lines>{spread(left, cards.length > 0 ? loose : '', width)}</Lines>;
  }
  return (
    <Box height={1} flexShrink={0}>
      <Box width={28}>
        <Lines>{nameLine(text, player)}</Lines>
      </Box>
      <Lines>{totalLine(player, options.limit, width - 50, `${text.common.total} `)}</Lines>
      <Box flexGrow={1} justifyContent="flex-end">
        {cards.length > 0 && <Lines>{`${words.loosePoints} ${points}`}</Lines>}
      </Box>
    </Box>
  );
});

const shownHint = (props: ChinchonProps): Move | undefined =>
  isChoosing(props) && props.hinting ? advisedMove(props.cursor) : undefined;

/** The stock and the pile, with marks for the cursor and for the hint. */
function MarkedPiles({ size, ...props }: ChinchonProps & { size: CardSize }): ReactNode {
  const {
    table: { view },
    cursor,
  } = props;
  const advised = shownHint(props);
  const isTaking = isChoosing(props) && !cursor.moving && view.phase.name === 'take';
  return (
    <Piles
      {...{ view, size }}
      chosen={isTaking ? chosenSource(cursor) : undefined}
      advised={advised?.type === 'take' ? advised.from : undefined}
    />
  );
}

interface PlaceProps extends ChinchonProps, Room {
  readonly seat: number;
  readonly player: SeatInfo;
  readonly size: CardSize;
  readonly inRow?: number;
}

/** The near seat's name, over `height` lines for its hand, the curtain or its cards' backs. */
function NearPlace({
  seat,
  player,
  size,
  width,
  height,
  inRow = 8,
  ...props
}: PlaceProps): ReactNode {
  const { table, cursor } = props;
  const text = useText();
  const { view } = table;
  const style = useCardStyle(view.options);
  const settings = useStoreState((state) => state.settings);
  const cards = cursor.cutOnShow ? (lastLine(view).shown[seat]?.cards ?? []) : view.hand;
  const advised = shownHint(props);
  const backs = isNarrow(useRoom()) ? 'slim' : size;
  return (
    <Box flexDirection="column" height={height + 1} flexShrink={0}>
      <NearSeat {...{ view, cards, width, player }} />
      {isCurtained(props) ? (
        <Curtain name={player.name} badge={player.badge} height={height} />
      ) : cards.length > 0 ? (
        <Hand
          {...{ view, cards, size, width, inRow }}
          order={cursor.cutOnShow ? 'melds' : handOrder(settings, table)}
          chosen={isChoosing(props) ? chosenCard(view, cursor) : cursor.moving?.card}
          advised={advised && 'card' in advised ? advised.card : undefined}
        />
      ) : (
        <Group label={knownLine(text, view.seats[seat].known, style, width)}>
          {range(view.seats[seat].cards).map((place) => (
            <PlayingCard key={place} size={backs} style={style} note="" />
          ))}
        </Group>
      )}
    </Box>
  );
}

interface RowProps extends Pick<ChinchonProps, 'allViews'> {
  readonly view: View;
  readonly players: readonly SeatInfo[];
  readonly seats: readonly number[];
  readonly width: number;
  readonly fanHeight: number;
  readonly marginTop?: number;
}

function RivalRow(props: RowProps): ReactNode {
  const { view, allViews, players, seats, width, fanHeight, marginTop = 0 } = props;
  return (
    <Box columnGap={3} flexShrink={0} marginTop={marginTop}>
      {seats.map((seat) => (
        <Rival
          key={seat}
          {...{ view, seat, fanHeight }}
          player={players[seat]}
          hand={allViews?.[seat].hand}
          width={Math.floor((width + 3) / seats.length) - 3}
        />
      ))}
    </Box>
  );
}

/** The table while a hand is played. The "near" seat is the one at the bottom. */
export function Playing(props: ChinchonProps): ReactNode {
  const { table, cursor, allViews } = props;
  const room = useRoom();
  const { view } = table;
  const { size, width, logWidth, fanHeight } = tableLayout(room);
  const players = usePlayers(table, cursor.cutOnShow);
  const [near, ...rivals] = fromNearest(table, cursor.cutOnShow);
  const height = SIZES[size].height + 2;
  return (
    <Box columnGap={2} height={room.height}>
      <Box flexDirection="column" justifyContent="space-between" width={width}>
        <RivalRow
          {...{ view, allViews, players, width, fanHeight }}
          seats={rivals}
          marginTop={Number(fanHeight > 3)}
        />
        <Box alignItems="flex-end" flexShrink={0}>
          <MarkedPiles {...props} size={size} />
          <Messages {...props} {...{ players, height }} width={width - pilesWidth(size)} />
        </Box>
        <NearPlace {...props} {...{ size, width, height }} seat={near} player={players[near]} />
      </Box>
      {logWidth > 0 && <SideLog table={table} width={logWidth} height={room.height} />}
    </Box>
  );
}

/** `Playing` for a narrow window. On a screen that has no seat, every player is a rival. */
export function NarrowPlaying(props: ChinchonProps): ReactNode {
  const { table, cursor, allViews } = props;
  const room = useRoom();
  const { width } = room;
  const { view } = table;
  const players = usePlayers(table, cursor.cutOnShow);
  const [near, ...others] = fromNearest(table, cursor.cutOnShow);
  const hasHand = !hasNoSeat(table);
  const rivals = hasHand ? others : range(players.length);
  const { size, inRow, handHeight, placeHeight, middle, pileSize, isStacked } = narrowLayout(
    room,
    rivals.length,
    hasHand,
  );
  const talk = isStacked
    ? { width, height: middle - SIZES[pileSize].height - 1 }
    : { width: width - pilesWidth(pileSize), height: middle };
  return (
    <Box flexDirection="column" width={width}>
      {rivals.map((seat) => (
        <NarrowRival
          key={seat}
          {...{ view, seat, width }}
          player={players[seat]}
          hand={allViews?.[seat].hand}
          height={placeHeight}
        />
      ))}
      <Box flexDirection={isStacked ? 'column' : 'row'} height={middle} flexShrink={0}>
        <Box
          marginLeft={isStacked ? (width + 3 - pilesWidth(pileSize)) >> 1 : 0}
          marginTop={isStacked ? 0 : (middle - SIZES[pileSize].height - 1) >> 1}
          flexShrink={0}
        >
          <MarkedPiles {...props} size={pileSize} />
        </Box>
        <Messages {...props} {...talk} players={players} />
      </Box>
      {hasHand && (
        <NearPlace
          {...props}
          {...{ size, width, inRow }}
          height={handHeight}
          seat={near}
          player={players[near]}
        />
      )}
    </Box>
  );
}

const TALLEST_FAN = 6;

/**
 * The table for a screen that has no seat, such as a television. The players sit round the piles,
 * all alike, and stay where they are.
 */
export function PublicTable(props: ChinchonProps): ReactNode {
  const { table, cursor } = props;
  const room = useRoom();
  const { view } = table;
  const { size, width, logWidth } = tableLayout(room);
  const players = usePlayers(table, cursor.cutOnShow);
  const seats = range(players.length);
  const far = seats.slice(0, Math.ceil(seats.length / 2));
  const near = seats.slice(far.length).reverse();
  const height = SIZES[size].height + 1;
  // The two rows of players share the height that the piles leave. Each has four lines and a fan.
  const fanHeight = Math.min(((room.height - height) >> 1) - 4, TALLEST_FAN);
  // The piles end at the middle of the table, and the messages begin there.
  const indent = ((width + 3) >> 1) - pilesWidth(size);
  return (
    <Box columnGap={2} height={room.height}>
      <Box flexDirection="column" justifyContent="space-between" width={width}>
        <RivalRow {...{ view, players, width, fanHeight }} seats={far} />
        <Box alignItems="flex-end" flexShrink={0} marginLeft={indent}>
          <Piles {...{ view, size }} />
          <Messages {...props} {...{ players, height }} width={width - indent - pilesWidth(size)} />
        </Box>
        <RivalRow {...{ view, players, width, fanHeight }} seats={near} />
      </Box>
      {logWidth > 0 && <SideLog table={table} width={logWidth} height={room.height} />}
    </Box>
  );
}
