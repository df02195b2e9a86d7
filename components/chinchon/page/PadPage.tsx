// The Chinchón pad's part of the page: the sheet, and under it what is to be written next.

import type { ReactNode } from 'react';
import { cellsOf, linesSoFar } from '../../../src/games/chinchon/pad/cells.ts';
import { answers, FRESH_CURSOR } from '../../../src/games/chinchon/pad/cursor.ts';
import { formatPadMove } from '../../../src/games/chinchon/pad/moves.ts';
import type { Pad } from '../../../src/games/chinchon/pad/rules.ts';
import { seatToEnter } from '../../../src/games/chinchon/pad/tally.ts';
import { rankingOf, totalsIn } from '../../../src/games/chinchon/rules/standings.ts';
import { stoppedAt } from '../../../src/games/chinchon/words/mend.ts';
import { lastHandNews } from '../../../src/games/chinchon/words/pad.ts';
import { chinchonWords } from '../../../src/games/chinchon/words/words.ts';
import type { GameView } from '../../../src/hosting/net/page-messages.ts';
import { isOnlooker, type TableView } from '../../../src/live/table-view.ts';
import { type GamePage, openSheet, play } from '../../../src/page/store.ts';
import type { Words } from '../../../src/words/words.ts';
import { Button } from '../../page/Button.tsx';
import { useLobby, useMayPlay, useTable, useText } from '../../page/hooks.ts';
import { MenuButton } from '../../page/Menu.tsx';
import { Result } from '../../page/Result.tsx';
import { Sheet } from '../../page/Sheet.tsx';
import { TelevisionLayout } from '../../page/Television.tsx';
import { Latest, Moves, Says, UndoButton } from '../../page/Turn.tsx';
import { nextDealer, question } from '../pad/prompts.ts';
import { Mending, NextEntry } from './PadSheets.tsx';
import { ScoreSheet } from './ScoreSheet.tsx';

function PadSheet({ table }: { table: TableView<Pad> }): ReactNode {
  const { view, seats } = table;
  const mendable = isOnlooker(table)
    ? []
    : cellsOf(view).filter(({ seat }) => seats.includes(seat));
  return (
    <ScoreSheet
      {...{ table, mendable }}
      lines={linesSoFar(view)}
      totals={totalsIn(view.standings)}
      onMend={(cell) => openSheet(<Mending cell={cell} />)}
    />
  );
}

/** The hand that is being played, and who deals it. */
function handLine(text: Words, table: TableView<Pad>): string {
  const dealer = nextDealer(text, table);
  return dealer ? `${chinchonWords(text).hand(table.view.standings.hands + 1)}. ${dealer}.` : '';
}

const openQuestion = (text: Words, table: TableView<Pad>): ReturnType<typeof question> =>
  question(text, { table, cursor: FRESH_CURSOR });

function Keeping({ game }: { game: GameView<Pad> }): ReactNode {
  const text = useText();
  const { pad: words } = chinchonWords(text).page;
  const { title } = useLobby();
  const mayPlay = useMayPlay();
  const { table } = game;
  const { view, players } = table;
  const mayWrite = !isOnlooker(table);
  const seat = seatToEnter(view);
  const asking = openQuestion(text, table);
  const tip = mayWrite && view.sheet.length === 1 ? words.toMend : '';
  return (
    <main className="paper-pad">
      <div className="heading">
        <h1>{title}</h1>
        <MenuButton isInGame />
      </div>
      <PadSheet table={table} />
      <div className="felt">
        <Latest game={game} lines={[lastHandNews(text, players, view)]} />
        <Says
          game={game}
          heading={asking?.asked ?? handLine(text, table)}
          prompt={asking ? '' : (stoppedAt(text, players, view) ?? tip)}
        />
        {asking && mayWrite && (
          <div className="replies">
            {answers(view, FRESH_CURSOR).map((answer, place) => (
              <Button
                key={place}
                look="solid"
                label={asking.choices[place]}
                isDisabled={!mayPlay}
                onPress={() => play(formatPadMove(answer))}
              />
            ))}
          </div>
        )}
        <Moves>
          <Button
            look="main"
            label={words.write}
            detail={seat === undefined ? '' : words.pointsOf(players[seat])}
            keys={['Enter']}
            isDisabled={!mayWrite || seat === undefined}
            onPress={() => openSheet(<NextEntry />)}
          />
        </Moves>
      </div>
    </main>
  );
}

/** The score sheet of a finished match, which whoever keeps the pad can still mend. */
function FinishedSheet(): ReactNode {
  return (
    <Sheet title={chinchonWords(useText()).sheet.title}>
      <PadSheet table={useTable<Pad>()} />
    </Sheet>
  );
}

function ChinchonPad({ game }: { game: GameView<Pad> }): ReactNode {
  const text = useText();
  const { view, players, winners, finished } = game.table;
  if (!finished) return <Keeping game={game} />;
  return (
    <Result
      game={game}
      lines={[text.common.wins(players[winners[0]]), lastHandNews(text, players, view)]}
      ranking={rankingOf(view.standings)}
      scores={totalsIn(view.standings)}
      action={<UndoButton mayUndo={game.may.includes('undo')} />}
      onPick={() => openSheet(<FinishedSheet />)}
    />
  );
}

function PadTelevision({ game }: { game: GameView<Pad> }): ReactNode {
  const text = useText();
  const { table } = game;
  const { view, players, winners, finished } = table;
  const headline = finished
    ? text.common.wins(players[winners[0]])
    : (openQuestion(text, table)?.asked ?? handLine(text, table));
  return (
    <TelevisionLayout
      {...{ game, headline }}
      scores={totalsIn(view.standings)}
      outOf={view.options.limit}
      says={lastHandNews(text, players, view)}
    >
      <PadSheet table={table} />
    </TelevisionLayout>
  );
}

export default { Table: ChinchonPad, Television: PadTelevision } satisfies GamePage;
