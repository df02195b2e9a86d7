// The dice game on a guest's page.

import { type ReactNode, useState } from 'react';
import type { GuideState } from '../../../src/core/guide.ts';
import { cycle } from '../../../src/core/lists.ts';
import {
  chooseBox,
  followHint,
  type PageTurn,
  roll,
  showsChances,
  turnIn,
  write,
} from '../../../src/games/dice/page/turn.ts';
import { isFiveAlike } from '../../../src/games/dice/rules/dice.ts';
import type { View } from '../../../src/games/dice/rules/view.ts';
import { boxName } from '../../../src/games/dice/words/boxes.ts';
import { guideStage } from '../../../src/games/dice/words/guide.ts';
import { optionNotes } from '../../../src/games/dice/words/help.ts';
import { targetChance } from '../../../src/games/dice/words/hint.ts';
import { diceWords } from '../../../src/games/dice/words/words.ts';
import type { GameView } from '../../../src/hosting/net/page-messages.ts';
import type { TableView } from '../../../src/live/table-view.ts';
import { changeSettings, type GamePage, openSheet } from '../../../src/page/store.ts';
import { Button } from '../../page/Button.tsx';
import { useConfetti } from '../../page/confetti.ts';
import { useGuide } from '../../page/Guide.tsx';
import { useKeys, useLobby, usePage, useText } from '../../page/hooks.ts';
import { Seats } from '../../page/Seats.tsx';
import { Sheet } from '../../page/Sheet.tsx';
import { HintButton, Moves } from '../../page/Turn.tsx';
import { Card, cardName } from './Card.tsx';
import { Dice } from './Dice.tsx';
import { Messages, writeLabel } from './Messages.tsx';
import { OtherPlays } from './OtherPlays.tsx';
import { AllCards, chancesOf, DiceResult, DiceTelevision } from './Scores.tsx';

function Target({ turn: { table, outlook } }: { turn: PageTurn }): ReactNode {
  const text = useText();
  const { target, toWin } = diceWords(text);
  if (table.view.target === undefined) return null;
  return (
    <>
      <div className="seat target">
        <span className="name">{target}</span>
        <b>{table.view.target}</b>
      </div>
      <div className="seat target chance">
        <span className="name">{outlook ? toWin : ''}</span>
        <span className="note">{outlook ? targetChance(text, table, outlook) : ''}</span>
      </div>
    </>
  );
}

function Buttons({ turn }: { turn: PageTurn }): ReactNode {
  const text = useText();
  const words = diceWords(text).page;
  const { isOwn, entry, mayRoll, mayWrite, mayChoose } = turn;
  const { rulesId, rollsLeft, offers } = turn.table.view;
  function stepBox(key: string): void {
    const isDown = key === 'ArrowDown';
    const next = entry ? cycle(offers, entry, isDown ? 1 : -1) : offers.at(isDown ? 0 : -1);
    if (next && mayChoose) chooseBox(next.box);
  }
  useKeys(['ArrowUp', 'ArrowDown'], stepBox, true);
  useKeys(['a'], () => followHint(turn));
  return (
    <Moves>
      <HintButton
        mayAsk={mayChoose}
        showMore={
          turn.advised &&
          (() => openSheet(<OtherPlays turn={turn} onFollow={() => followHint(turn)} />))
        }
      />
      <Button
        look="solid"
        label={words.roll}
        detail={isOwn ? words.left(rollsLeft) : ''}
        keys={['l', 'r', ' ']}
        isDisabled={!mayRoll}
        onPress={() => roll(turn)}
      />
      <Button
        look="main"
        label={writeLabel(text, entry)}
        detail={
          entry ? words.inBox(boxName(text, rulesId, entry.box)) : mayChoose ? words.noBox : ''
        }
        keys={['Enter']}
        isDisabled={!mayWrite}
        onPress={() => entry && write(entry)}
      />
    </Moves>
  );
}

/**
 * Whose card to show: the seat to move's. Until another player has rolled, the card that was last
 * written on stays in view.
 */
function seatInView({ isOwn, table: { view } }: PageTurn): number {
  return isOwn || view.dice.length > 0 ? view.seat : (view.turns.at(-1)?.seat ?? view.seat);
}

interface TableProps {
  readonly game: GameView<View>;
  readonly turn: PageTurn;
  readonly guide: GuideState;
}

function Table({ game, turn, guide }: TableProps): ReactNode {
  const text = useText();
  const { title } = useLobby();
  const { table, isOwn, entry, advised, mayChoose } = turn;
  const hasChances = usePage(showsChances);
  const { view } = table;
  // A card that has been picked stays in view until this screen's own next turn or roll.
  const pickedFor = isOwn ? game.positionId : '';
  const [picked, pick] = useState<{ seat: number; for: string }>();
  if (picked && picked.for !== pickedFor) pick(undefined);
  const shown = picked?.seat ?? seatInView(turn);
  useConfetti(isFiveAlike(view.dice) && !table.computersTurn && game.positionId, 60);
  useKeys(['c'], () => changeSettings({ chances: hasChances ? 'off' : 'on' }), true);
  return (
    <main className="game-table dice-table" data-rolled={view.dice.length > 0}>
      <h1 className="unseen">{title}</h1>
      <Seats
        {...{ table, shown }}
        chances={chancesOf(text, turn)}
        scores={view.totals}
        onPick={(seat) => pick(seat === seatInView(turn) ? undefined : { seat, for: pickedFor })}
      >
        <Target turn={turn} />
      </Seats>
      {table.players.length > 1 && <AllCards table={table} />}
      <Card
        {...{ table, advised }}
        seat={shown}
        chosen={entry?.box}
        choices={mayChoose && shown === view.seat ? view.offers.map(({ box }) => box) : []}
      />
      <div className="felt">
        <Messages {...{ turn, game, guide }} />
        <Dice turn={turn} />
        <Buttons turn={turn} />
      </div>
    </main>
  );
}

function FinishedCard({ table, seat }: { table: TableView<View>; seat: number }): ReactNode {
  return (
    <Sheet title={`${cardName(useText(), table, seat)}: ${table.view.totals[seat]}`}>
      <Card table={table} seat={seat} />
    </Sheet>
  );
}

function DiceGame({ game }: { game: GameView<View> }): ReactNode {
  const { table } = game;
  const turn = turnIn(
    table,
    usePage((state) => state),
  );
  const guide = useGuide(game, guideStage);
  if (!table.finished) return <Table {...{ game, turn, guide }} />;
  return (
    <DiceResult game={game} onPick={(seat) => openSheet(<FinishedCard {...{ table, seat }} />)} />
  );
}

export default {
  Table: DiceGame,
  Television: DiceTelevision,
  notes: optionNotes,
} satisfies GamePage;
