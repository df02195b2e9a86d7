import { Box } from 'ink';
import type { ReactNode } from 'react';
import { range, sum } from '../../src/core/lists.ts';
import { ellipsize } from '../../src/core/names.ts';
import { slotsFor } from '../../src/dice/computer.ts';
import { isFiveAlike } from '../../src/dice/dice.ts';
import type { Play } from '../../src/dice/position.ts';
import type { Box as BoxId } from '../../src/dice/rule-sets.ts';
import type { View } from '../../src/dice/view.ts';
import { isTumbling } from '../../src/store/animation.ts';
import type { Sight } from '../../src/store/table/spec.ts';
import type { Remark } from '../../src/text/dice/remark.ts';
import { center, nameOf } from '../../src/text/format.ts';
import type { Text } from '../../src/text/text.ts';
import { Confetti } from '../Confetti.tsx';
import { badge, seatColor, seatMark } from '../colors.ts';
import { useGame, useRoom, useText } from '../context.ts';
import { cardRows } from './card-rows.ts';
import { DiceRow, diceHeight } from './DiceRow.tsx';
import { type Line, Lines } from './Lines.tsx';
import { tableLayout } from './layout.ts';
import { remarkLines } from './remarks.ts';
import { Scorecard } from './Scorecard.tsx';
import { logLines, ranked, standingLines, targetLines } from './standings.ts';

export interface BoardProps {
  readonly sight: Sight<View>;
  /** What is chosen: a die by its slot, or a box. */
  readonly die?: number;
  readonly box?: BoxId;
  readonly advised?: Play;
  readonly remarks: readonly Remark[];
  /** Each seat's chance of winning. */
  readonly chances?: readonly number[];
  /** The same for a player alone, in words. */
  readonly targetChance?: string;
}

function turnLines(text: Text, { view, players, badges }: Sight<View>, width: number): Line[] {
  const { seat, rollsLeft } = view;
  const turn = `${seatMark(badges[seat])} ${text.common.turnOf(nameOf(text, players[seat]))}`;
  const rolls = `${text.dice.rollsLeft(rollsLeft)} ${'●'.repeat(rollsLeft).padEnd(3, '○')}`;
  return [
    [{ text: center(ellipsize(turn, width), width), ...badge(seatColor(badges[seat])) }],
    [{ text: center(rolls, width) }],
  ];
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
  const fitsUnder = side.height - sum(rows.map(({ lines }) => lines.length)) >= totals.length + 2;
  const unseen = range(totals.length).filter((each) => !card.seats.includes(each));
  const beside =
    !fitsUnder && (target !== undefined || unseen.length > 0) ? standings(unseen, width) : [];

  // A target is always in view. Other seats' totals give way to the coach, as they are a key away.
  const height = side.height - 3 - diceHeight(size);
  const reserved = target === undefined ? 0 : beside.length;
  const said = remarkLines(text, tumbling ? [] : remarks, { width, height: height - reserved });
  const footing = said.length + beside.length <= height ? beside : [];
  const log = logLines(text, sight, {
    width,
    height: height - Math.max(said.length, 4) - footing.length - 1,
  });
  return (
    <Box justifyContent="space-between" paddingRight={1}>
      <Box flexDirection="column" width={width} height={side.height} flexShrink={0}>
        <Lines lines={turnLines(text, sight, width)} />
        <DiceRow
          board={view}
          size={size}
          width={width}
          color={dice.length === 0 ? seatColor(badges[seat]) : undefined}
          chosen={box ? undefined : die}
          advised={play && 'keep' in play ? slotsFor(play.keep, view) : undefined}
          still={computersTurn}
        />
        <Box height={1} flexShrink={0}>
          {!tumbling && isFiveAlike(dice) && (
            <Confetti cheer={text.dice.ruleSets[rules].cheer} width={width} />
          )}
        </Box>
        <Lines lines={said} />
        <Box flexGrow={1} />
        <Lines lines={[...log, ...footing]} />
      </Box>
      <Box flexDirection="column" flexShrink={0} rowGap={1}>
        <Scorecard rows={rows} />
        {fitsUnder && <Lines lines={standings(ranked(view), card.width)} />}
      </Box>
    </Box>
  );
}
