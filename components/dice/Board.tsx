import { Box } from 'ink';
import type { ReactNode } from 'react';
import { range, sum } from '../../src/core/lists.ts';
import { isFiveAlike } from '../../src/games/dice/rules/dice.ts';
import type { Play } from '../../src/games/dice/rules/position.ts';
import type { BoxId } from '../../src/games/dice/rules/rule-sets.ts';
import { ranked, slotsFor, type View } from '../../src/games/dice/rules/view.ts';
import type { Remark } from '../../src/games/dice/words/turn.ts';
import { isTumbling } from '../../src/store/animation.ts';
import type { TableView } from '../../src/store/table/spec.ts';
import { Confetti } from '../Confetti.tsx';
import { seatColor } from '../colors.ts';
import { useGame, useRoom, useText } from '../context.ts';
import { cardRows } from './card-rows.ts';
import { DiceRow, diceHeight } from './DiceRow.tsx';
import { type Line, Lines } from './Lines.tsx';
import { tableLayout } from './layout.ts';
import { Scorecard } from './Scorecard.tsx';
import { talkLines, turnLines } from './side.ts';
import { standingLines, targetLines } from './standings.ts';

export interface BoardProps {
  readonly sight: TableView<View>;
  /** What is chosen: a die by its slot, or a box. */
  readonly die?: number;
  readonly box?: BoxId;
  readonly advised?: Play;
  readonly remarks: readonly Remark[];
  /** Each seat's chance of winning. */
  readonly chances?: readonly number[];
  /** The same for a player alone, in words. */
  readonly targetChance?: string;
  /** The dice are typed, and not rolled. */
  readonly typed?: boolean;
}

/** A game under way: whose turn it is, the dice, what is said about them, and the cards. */
export function Board({
  sight,
  die,
  box,
  advised,
  remarks,
  chances,
  targetChance,
  typed,
}: BoardProps): ReactNode {
  const text = useText();
  const tumbling = useGame(({ animation }) => isTumbling(animation));
  const { view, badges, computersTurn } = sight;
  const { seat, dice, target, totals, rules } = view;
  const { card, side, die: size } = tableLayout(useRoom(), totals.length, seat);
  const { width } = side;
  const play = tumbling ? undefined : advised;
  const rows = cardRows(text, {
    sight,
    layout: card,
    chosen: box,
    advised: play && 'box' in play ? play.box : undefined,
    chances,
    tumbling,
  });

  const standings = (seats: readonly number[], width: number): Line[] =>
    target === undefined
      ? standingLines(text, sight, seats, width, chances)
      : targetLines(text, totals[0], target, width, targetChance);
  const under = side.height - sum(rows.map(({ lines }) => lines.length));
  const fitsUnder = under >= totals.length + 2 && card.width > 42;
  const unseen = range(totals.length).filter((each) => !card.seats.includes(each));
  const beside =
    !fitsUnder && (target !== undefined || unseen.length > 0) ? standings(unseen, width) : [];

  const turn = turnLines(text, sight, side);
  const height = side.height - turn.length - diceHeight(size) - 1;
  const talk = talkLines(text, sight, tumbling ? [] : remarks, beside, { width, height });
  return (
    <Box justifyContent="space-between" paddingRight={1}>
      <Box flexDirection="column" width={width} height={side.height} flexShrink={0}>
        <Lines lines={turn} />
        <DiceRow
          board={view}
          size={size}
          width={width}
          color={dice.length === 0 ? seatColor(badges[seat]) : undefined}
          chosen={box ? undefined : die}
          advised={play && 'keep' in play ? slotsFor(play.keep, view) : undefined}
          still={computersTurn || typed}
          typed={typed}
        />
        <Box height={1} flexShrink={0}>
          {!tumbling && isFiveAlike(dice) && (
            <Confetti cheer={text.dice.ruleSets[rules].cheer} width={width} />
          )}
        </Box>
        <Lines lines={talk.said} />
        <Box flexGrow={1} />
        <Lines lines={talk.below} />
      </Box>
      <Box flexDirection="column" flexShrink={0} rowGap={1}>
        <Scorecard rows={rows} />
        {fitsUnder && <Lines lines={standings(ranked(view), card.width)} />}
      </Box>
    </Box>
  );
}
