// The dice's part of the page: the table, and the result.

import { type ReactNode, useState } from 'react';
import { cycle } from '../../../src/core/lists.ts';
import {
  chooseBox,
  type PageTurn,
  roll,
  turnIn,
  write,
} from '../../../src/games/dice/page/turn.ts';
import { isFiveAlike } from '../../../src/games/dice/rules/dice.ts';
import { boxesIn } from '../../../src/games/dice/rules/rule-sets.ts';
import { ranked, type View } from '../../../src/games/dice/rules/view.ts';
import { boxName } from '../../../src/games/dice/words/boxes.ts';
import { optionNotes } from '../../../src/games/dice/words/help.ts';
import { percentages, targetChance } from '../../../src/games/dice/words/hint.ts';
import { resultLines } from '../../../src/games/dice/words/result.ts';
import { diceWords } from '../../../src/games/dice/words/words.ts';
import type { GameView } from '../../../src/hosting/net/page-messages.ts';
import { changeSettings, openSheet } from '../../../src/page/store.ts';
import { namesOf } from '../../../src/words/format.ts';
import { Button } from '../../page/Button.tsx';
import { useConfetti } from '../../page/confetti.ts';
import { Figures } from '../../page/Figures.tsx';
import type { GamePage } from '../../page/game-page.ts';
import { useKeys, useLobby, usePage, useText } from '../../page/hooks.ts';
import { Result } from '../../page/Result.tsx';
import { Seats } from '../../page/Seats.tsx';
import { Sheet } from '../../page/Sheet.tsx';
import { Card, cardName } from './Card.tsx';
import { Dice, Face } from './Dice.tsx';
import { HintButton } from './Hint.tsx';
import { Messages } from './Messages.tsx';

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
        <span className="note">{outlook ? targetChance(text, outlook) : ''}</span>
      </div>
    </>
  );
}

/** Everyone's boxes side by side, which only a large window has room for. */
function AllCards({ turn: { table } }: { turn: PageTurn }): ReactNode {
  const text = useText();
  const { rules, cards } = table.view;
  const rows = boxesIn(rules).map((box) => [
    boxName(text, rules, box),
    ...cards.map(({ boxes }) => String(boxes[box] ?? '·')),
  ]);
  return (
    <Figures headings={[diceWords(text).allCards, ...namesOf(text, table.players)]} rows={rows} />
  );
}

function Moves({ turn }: { turn: PageTurn }): ReactNode {
  const text = useText();
  const words = diceWords(text).page;
  const { isOwn, entry, mayRoll, mayWrite, mayChoose } = turn;
  const { rules, rollsLeft, offers } = turn.table.view;
  function stepBox(key: string): void {
    const isDown = key === 'ArrowDown';
    const next = entry ? cycle(offers, entry, isDown ? 1 : -1) : offers.at(isDown ? 0 : -1);
    if (next && mayChoose) chooseBox(next.box);
  }
  useKeys(['ArrowUp', 'ArrowDown'], stepBox, true);
  return (
    <div className="moves">
      <HintButton turn={turn} />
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
        label={
          entry
            ? `${words.write} ${entry.points}${entry.bonus ? ` +${entry.bonus}` : ''}`
            : words.write
        }
        detail={entry ? words.inBox(boxName(text, rules, entry.box)) : mayChoose ? words.noBox : ''}
        keys={['Enter']}
        isDisabled={!mayWrite}
        onPress={() => entry && write(entry)}
      />
    </div>
  );
}

/** The card of whoever is rolling. Until someone else has rolled, the box just written stays in view. */
function seatInView({ isOwn, table: { view } }: PageTurn): number {
  return isOwn || view.dice.length > 0 ? view.seat : (view.turns.at(-1)?.seat ?? view.seat);
}

function Table({ game, turn }: { game: GameView<View>; turn: PageTurn }): ReactNode {
  const text = useText();
  const { title } = useLobby();
  const { table, isOwn, outlook } = turn;
  const { view } = table;
  // A card that has been picked stays in view until this screen's own next turn or roll.
  const pickedFor = isOwn ? game.positionId : '';
  const [picked, pick] = useState<{ seat: number; for: string }>();
  if (picked && picked.for !== pickedFor) pick(undefined);
  const shown = picked?.seat ?? seatInView(turn);
  const chances =
    typeof outlook === 'object' && view.target === undefined ? outlook.chances : undefined;
  const shownChances = chances && { figures: percentages(chances), meaning: diceWords(text).toWin };
  useConfetti(isFiveAlike(view.dice) && !table.computersTurn && game.positionId, 60);
  useKeys(['c'], () => changeSettings({ chances: turn.showsChances ? 'off' : 'on' }), true);
  return (
    <main className="dice-table" data-rolled={view.dice.length > 0}>
      <h1 className="unseen">{title}</h1>
      <Seats
        {...{ table, shown }}
        chances={shownChances}
        scores={view.totals}
        onPick={(seat) => pick(seat === seatInView(turn) ? undefined : { seat, for: pickedFor })}
      >
        <Target turn={turn} />
      </Seats>
      {table.players.length > 1 && (
        <div className="all-cards">
          <AllCards turn={turn} />
        </div>
      )}
      <Card turn={turn} seat={shown} />
      <div className="felt" data-own={isOwn}>
        <Messages turn={turn} game={game} />
        <Dice turn={turn} />
        <Moves turn={turn} />
      </div>
    </main>
  );
}

function FinishedCard({ turn, seat }: { turn: PageTurn; seat: number }): ReactNode {
  const text = useText();
  return (
    <Sheet title={`${cardName(text, turn, seat)}: ${turn.table.view.totals[seat]}`}>
      <Card turn={turn} seat={seat} />
    </Sheet>
  );
}

function DiceGame({ game }: { game: GameView<View> }): ReactNode {
  const text = useText();
  const turn = turnIn(
    game.table,
    usePage((state) => state),
  );
  const { view, finished } = game.table;
  if (!finished) return <Table game={game} turn={turn} />;
  return (
    <Result
      game={game}
      lines={resultLines(text, game.table, view)}
      ranking={ranked(view)}
      scores={view.totals}
      onPick={(seat) => openSheet(<FinishedCard turn={turn} seat={seat} />)}
    >
      {view.sudden && (
        <div className="winning-dice">
          {view.dice.map((face, slot) => (
            <Face key={slot} face={face} />
          ))}
        </div>
      )}
    </Result>
  );
}

export const DICE_PAGE: GamePage = { name: 'dice', Table: DiceGame, notes: optionNotes };
