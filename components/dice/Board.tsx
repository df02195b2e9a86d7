// A game under way: whose turn it is, the dice, what is said about them, and the cards.

import { Box } from 'ink';
import type { ReactNode } from 'react';
import { sum } from '../../src/core/lists.ts';
import { isFiveAlike } from '../../src/games/dice/rules/dice.ts';
import { playingSeats } from '../../src/games/dice/rules/play.ts';
import type { Play } from '../../src/games/dice/rules/position.ts';
import type { BoxId } from '../../src/games/dice/rules/rules.ts';
import { ranked, slotsFor, type View } from '../../src/games/dice/rules/view.ts';
import { ruleSetWords } from '../../src/games/dice/words/boxes.ts';
import type { Remark } from '../../src/games/dice/words/turn.ts';
import { diceWords } from '../../src/games/dice/words/words.ts';
import type { TableView } from '../../src/live/table-view.ts';
import { isTumbling } from '../../src/store/animation.ts';
import type { Words } from '../../src/words/words.ts';
import { Confetti } from '../Confetti.tsx';
import { useRoom, useStoreState, useText } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { block, seatColor, seatPaint } from '../paint.ts';
import type { CardMarks } from './cells.ts';
import { DiceRow, diceHeight } from './Dice.tsx';
import { FoldedCard, foldedHeight } from './FoldedCard.tsx';
import { tableLayout } from './layout.ts';
import { type DieSize, NARROW_DIE } from './pips.ts';
import { CardRows, cardRows } from './Scorecard.tsx';
import { banner, linesUnderDice, turnLines } from './side.ts';
import { standingLines, standingsInBrief, targetLines } from './standings.ts';

export interface BoardProps {
  readonly table: TableView<View>;
  readonly ownTurn: boolean;
  /** What is chosen: a die by its slot, or a box. */
  readonly die?: number;
  readonly box?: BoxId;
  readonly advised?: Play;
  readonly remarks: readonly Remark[];
  /** Each seat's chance of winning. */
  readonly chances?: readonly number[];
  /** A lone player's chance of beating the target, in words. */
  readonly targetChance?: string;
  /** The dice are typed, and not rolled. */
  readonly typed?: boolean;
  /** A pad's box is being mended, so the dice are set aside. */
  readonly mending?: boolean;
}

const useTumbling = (): boolean => useStoreState(({ animation }) => isTumbling(animation));

function useCardMarks({ table, box, advised }: BoardProps): CardMarks {
  const tumbling = useTumbling();
  const advisedBox = !tumbling && advised && 'box' in advised ? advised.box : undefined;
  return { table, chosen: box, advised: advisedBox, tumbling };
}

interface DiceProps extends BoardProps {
  readonly size: DieSize;
  readonly width: number;
  readonly brief?: boolean;
}

function Dice({ table, ownTurn, die, box, advised, typed, ...drawn }: DiceProps): ReactNode {
  const { view, badges } = table;
  const play = useTumbling() ? undefined : advised;
  return (
    <DiceRow
      board={view}
      size={drawn.size}
      width={drawn.width}
      brief={drawn.brief}
      paint={view.dice.length === 0 ? seatPaint(badges[view.seat]) : undefined}
      chosen={box ? undefined : die}
      advised={play && 'keep' in play ? slotsFor(play.keep, view) : undefined}
      still={!ownTurn || typed}
      typed={typed}
    />
  );
}

function Cheer({ table: { view, badges }, width }: Pick<DiceProps, 'table' | 'width'>): ReactNode {
  const { cheer } = ruleSetWords(useText(), view.rulesId);
  return <Confetti cheer={cheer} paint={block(seatColor(badges[view.seat]))} width={width} />;
}

const mendingBanner = (text: Words, table: TableView<View>, width: number): string =>
  banner(table, diceWords(text).pad.prompts.mending(table.players[table.view.seat]), width);

export function WideBoard(props: BoardProps): ReactNode {
  const { table, remarks, chances, targetChance, typed, mending } = props;
  const text = useText();
  const marks = useCardMarks(props);
  const { view } = table;
  const { seat, dice, target, totals } = view;
  const { card, side, die: size } = tableLayout(useRoom(), totals.length, seat);
  const { width } = side;
  const chosenSeat = typed && dice.length === 0 ? seat : undefined;
  const rows = cardRows(text, { ...marks, layout: card, chosenSeat, chances });

  const standings = (seats: readonly number[], width: number): string[] =>
    target === undefined
      ? standingLines(text, table, seats, width, chances)
      : targetLines(text, totals[0], target, width, targetChance);
  const under = side.height - sum(rows.map(({ lines }) => lines.length));
  const fitsUnder = under >= totals.length + 2 && card.width > 42;
  const unseen = playingSeats(view).filter((each) => !card.seats.includes(each));
  const beside =
    !fitsUnder && (target !== undefined || unseen.length > 0) ? standings(unseen, width) : [];

  const turn = mending
    ? [mendingBanner(text, table, width)]
    : turnLines(text, table, width, side.height > 25);
  const height = side.height - turn.length - (mending ? 0 : diceHeight(size)) - 1;
  const talk = linesUnderDice(text, table, marks.tumbling ? [] : remarks, beside, {
    width,
    height,
  });
  return (
    <Box justifyContent="space-between" paddingRight={1}>
      <Box flexDirection="column" width={width} height={side.height} flexShrink={0}>
        <Lines>{turn}</Lines>
        {!mending && <Dice {...props} {...{ size, width }} />}
        <Box height={1} flexShrink={0}>
          {!marks.tumbling && isFiveAlike(dice) && <Cheer {...{ table, width }} />}
        </Box>
        <Lines>{talk.said}</Lines>
        <Box flexGrow={1} />
        <Lines>{talk.below}</Lines>
      </Box>
      <Box flexDirection="column" flexShrink={0} rowGap={1}>
        <CardRows rows={rows} cells={typed ? card : undefined} />
        {fitsUnder && <Lines>{standings(ranked(view), card.width)}</Lines>}
      </Box>
    </Box>
  );
}

/**
 * The lines kept for remarks and standings. Only room beyond these goes to a ruled card or to a
 * line for each seat.
 */
const NARROW_TALK = 7;

/** The card stays at the foot, near a thumb, so that nothing said above it moves a box. */
export function NarrowBoard(props: BoardProps): ReactNode {
  const { table, remarks, chances, targetChance, mending } = props;
  const text = useText();
  const marks = useCardMarks(props);
  const room = useRoom();
  const { width } = room;
  const { view } = table;
  const { seat, dice, target, totals, rulesId } = view;
  const turn = mending ? [mendingBanner(text, table, width)] : turnLines(text, table, width);
  const below = room.height - turn.length - (mending ? 0 : diceHeight(NARROW_DIE) - 1);
  const isRuled = below >= foldedHeight(rulesId, true) + NARROW_TALK;
  const cheers = !marks.tumbling && !mending && isFiveAlike(dice);
  const height = below - foldedHeight(rulesId, isRuled) - Number(cheers);
  const standings =
    target !== undefined
      ? targetLines(text, totals[0], target, width, targetChance).slice(0, height > 5 ? 2 : 1)
      : height > NARROW_TALK + totals.length + 1
        ? standingLines(text, table, playingSeats(view), width, chances)
        : standingsInBrief(text, table, width, chances);
  const talk = linesUnderDice(text, table, marks.tumbling ? [] : remarks, standings, {
    width,
    height,
  });
  return (
    <Box flexDirection="column" width={width} height={room.height}>
      <Lines>{turn}</Lines>
      {!mending && <Dice {...props} size={NARROW_DIE} width={width} brief />}
      {cheers && <Cheer {...{ table, width }} />}
      <Lines>{talk.said}</Lines>
      <Box flexGrow={1} />
      <Lines>{talk.below}</Lines>
      <FoldedCard {...marks} {...{ seat, width, isRuled }} />
    </Box>
  );
}
