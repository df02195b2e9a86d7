import { Box } from 'ink';
import type { ReactNode } from 'react';
import { sum } from '../../src/core/lists.ts';
import { isFiveAlike } from '../../src/games/dice/rules/dice.ts';
import { playingSeats } from '../../src/games/dice/rules/play.ts';
import type { Play } from '../../src/games/dice/rules/position.ts';
import type { BoxId } from '../../src/games/dice/rules/rule-sets.ts';
import { ranked, slotsFor, type View } from '../../src/games/dice/rules/view.ts';
import { shownChances, showsChances } from '../../src/games/dice/table/card-keys.ts';
import { drawFaces } from '../../src/games/dice/words/boxes.ts';
import { targetChance } from '../../src/games/dice/words/hint.ts';
import type { Remark } from '../../src/games/dice/words/turn.ts';
import { diceWords } from '../../src/games/dice/words/words.ts';
import type { TableView } from '../../src/live/table-view.ts';
import { isTumbling } from '../../src/store/animation.ts';
import { today } from '../../src/store/state.ts';
import { challengeTitle } from '../../src/words/challenge.ts';
import { Confetti } from '../Confetti.tsx';
import { useApp, useRoom, useStoreState, useText } from '../context.ts';
import { Lines } from '../Lines.tsx';
import { Page } from '../Page.tsx';
import { block, seatColor, seatPaint } from '../paint.ts';
import { DiceRow, diceHeight } from './Dice.tsx';
import { tableLayout } from './layout.ts';
import { Result } from './Result.tsx';
import { advisedPlay, type DiceProps, resultRemarks, tableRemarks } from './remarks.ts';
import { CardRows, cardRows } from './Scorecard.tsx';
import { banner, linesUnderDice, turnLines } from './side.ts';
import { standingLines, targetLines } from './standings.ts';

interface BoardProps {
  readonly table: TableView<View>;
  readonly ownTurn: boolean;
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
  /** A pad's box is being mended, so the dice are set aside. */
  readonly mending?: boolean;
}

/** A game under way: whose turn it is, the dice, what is said about them, and the cards. */
function Board({
  table,
  ownTurn,
  die,
  box,
  advised,
  remarks,
  chances,
  targetChance,
  typed,
  mending,
}: BoardProps): ReactNode {
  const text = useText();
  const tumbling = useStoreState(({ animation }) => isTumbling(animation));
  const { view, badges } = table;
  const { seat, dice, target, totals, rules } = view;
  const { card, side, die: size } = tableLayout(useRoom(), totals.length, seat);
  const { width } = side;
  const play = tumbling ? undefined : advised;
  const rows = cardRows(text, {
    table,
    layout: card,
    chosen: box,
    chosenSeat: typed && dice.length === 0 ? seat : undefined,
    advised: play && 'box' in play ? play.box : undefined,
    chances,
    tumbling,
  });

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
    ? [banner(table, diceWords(text).pad.prompts.mending(table.players[seat]), width)]
    : turnLines(text, table, side);
  const height = side.height - turn.length - (mending ? 0 : diceHeight(size)) - 1;
  const talk = linesUnderDice(text, table, tumbling ? [] : remarks, beside, { width, height });
  return (
    <Box justifyContent="space-between" paddingRight={1}>
      <Box flexDirection="column" width={width} height={side.height} flexShrink={0}>
        <Lines>{turn}</Lines>
        {!mending && (
          <DiceRow
            board={view}
            size={size}
            width={width}
            paint={dice.length === 0 ? seatPaint(badges[seat]) : undefined}
            chosen={box ? undefined : die}
            advised={play && 'keep' in play ? slotsFor(play.keep, view) : undefined}
            still={!ownTurn || typed}
            typed={typed}
          />
        )}
        <Box height={1} flexShrink={0}>
          {!tumbling && isFiveAlike(dice) && (
            <Confetti
              cheer={diceWords(text).ruleSets[rules].cheer}
              paint={block(seatColor(badges[seat]))}
              width={width}
            />
          )}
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

/** The page of a game or a pad: the board while it is played, and then the result. */
export function DicePage({ title, ...board }: BoardProps & { title: string }): ReactNode {
  const text = useText();
  const { table } = board;
  const { round, rounds } = table.view;
  const corner = table.finished ? text.common.finalScore : diceWords(text).round(round, rounds);
  return (
    <Page {...{ title, table, corner }}>
      {table.finished && !board.mending ? <Result {...board} /> : <Board {...board} />}
    </Page>
  );
}

export function DiceTable(props: DiceProps): ReactNode {
  const { store } = useApp();
  const text = useText();
  const settings = useStoreState((state) => state.settings);
  const { table, cursor, ownTurn, past } = props;
  const { title } = diceWords(text).ruleSets[table.view.rules];
  return (
    <DicePage
      {...{ table, ownTurn }}
      title={table.challenge ? challengeTitle(text, table.challenge, today(store)) : title}
      die={cursor.die}
      box={cursor.box}
      advised={advisedPlay(props)}
      remarks={table.finished ? resultRemarks(text, props) : tableRemarks(text, props, drawFaces)}
      chances={shownChances(settings, table, cursor)}
      targetChance={
        showsChances(settings, table) && !past ? targetChance(text, cursor.outlook) : undefined
      }
    />
  );
}
