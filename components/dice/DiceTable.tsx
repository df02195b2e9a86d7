import type { ReactNode } from 'react';
import { shownChances, showsChances } from '../../src/games/dice/table/scorecard-keys.ts';
import { drawFaces, ruleSetWords } from '../../src/games/dice/words/boxes.ts';
import { targetChance } from '../../src/games/dice/words/hint.ts';
import { chanceRemarks } from '../../src/games/dice/words/turn.ts';
import { diceWords } from '../../src/games/dice/words/words.ts';
import { today } from '../../src/store/state.ts';
import { isNarrow } from '../../src/store/window.ts';
import { challengeTitle } from '../../src/words/challenge.ts';
import { useApp, useRoom, useStoreState, useText } from '../context.ts';
import { ScreenLayout } from '../ScreenLayout.tsx';
import { type BoardProps, NarrowBoard, WideBoard } from './Board.tsx';
import { Result } from './Result.tsx';
import { advisedPlay, type DiceProps, resultRemarks, tableRemarks } from './remarks.ts';

/** The page of a game or a pad: the board while it is played, and then the result. */
export function DiceLayout({ title, ...board }: BoardProps & { title: string }): ReactNode {
  const text = useText();
  const { table } = board;
  const { round, rounds } = table.view;
  const corner = table.finished ? text.common.finalScore : diceWords(text).round(round, rounds);
  const Board = isNarrow(useRoom()) ? NarrowBoard : WideBoard;
  const Body = table.finished && !board.mending ? Result : Board;
  return (
    <ScreenLayout {...{ title, table, corner }}>
      <Body {...board} />
    </ScreenLayout>
  );
}

export function DiceTable(props: DiceProps): ReactNode {
  const { store } = useApp();
  const text = useText();
  const settings = useStoreState((state) => state.settings);
  const { table, cursor, ownTurn, past } = props;
  const { title } = ruleSetWords(text, table.view.rulesId);
  const chances = shownChances(settings, table, cursor);
  const remarks = table.finished
    ? resultRemarks(text, props)
    : [
        ...tableRemarks(text, props, drawFaces),
        ...(chances ? chanceRemarks(text, table.players) : []),
      ];
  return (
    <DiceLayout
      {...{ table, ownTurn, remarks, chances }}
      title={table.challenge ? challengeTitle(text, table.challenge, today(store)) : title}
      die={cursor.die}
      box={cursor.box}
      advised={advisedPlay(props)}
      targetChance={
        showsChances(settings, table) && !past
          ? targetChance(text, table, cursor.outlook)
          : undefined
      }
    />
  );
}
