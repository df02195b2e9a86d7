// Everyone's scores at dice, for a game and a pad alike: side by side, at the end, and on a
// television.

import type { CSSProperties, ReactNode } from 'react';
import { type Coached, turnIn } from '../../../src/games/dice/page/turn.ts';
import { isFiveAlike } from '../../../src/games/dice/rules/dice.ts';
import { ranked, type View } from '../../../src/games/dice/rules/view.ts';
import { percentages } from '../../../src/games/dice/words/hint.ts';
import { cardCells } from '../../../src/games/dice/words/pad.ts';
import { resultLines } from '../../../src/games/dice/words/result.ts';
import { diceWords } from '../../../src/games/dice/words/words.ts';
import type { GameView } from '../../../src/hosting/net/page-messages.ts';
import type { TableView } from '../../../src/live/table-view.ts';
import type { Words } from '../../../src/words/words.ts';
import { useConfetti } from '../../page/confetti.ts';
import { Figures } from '../../page/Figures.tsx';
import { usePage, useText } from '../../page/hooks.ts';
import { Icon } from '../../page/Icon.tsx';
import { Result } from '../../page/Result.tsx';
import { shortName } from '../../page/Seats.tsx';
import { TelevisionLayout } from '../../page/Television.tsx';
import { Dice, Face } from './Dice.tsx';
import { Cheer, latestTurns } from './Messages.tsx';

/** Each seat's chance of winning. A player alone has theirs beside the target. */
export function chancesOf(
  text: Words,
  { outlook, table }: Coached,
): { figures: string[]; meaning: string } | undefined {
  if (typeof outlook !== 'object' || !outlook.chances || table.players.length === 1)
    return undefined;
  return { figures: percentages(outlook.chances), meaning: diceWords(text).toWin };
}

/** Every seat's card side by side. Only a large window has room for it. */
export function AllCards({ table }: { table: TableView<View> }): ReactNode {
  const text = useText();
  const names = table.players.map((_, seat) => shortName(text, table, seat));
  return (
    <div className="all-cards" style={{ '--cards': names.length } as CSSProperties}>
      <Figures headings={[diceWords(text).allCards, ...names]} rows={cardCells(text, table.view)} />
    </div>
  );
}

interface ResultProps {
  readonly game: GameView<View>;
  readonly action?: ReactNode;
  onPick(seat: number): void;
}

export function DiceResult(props: ResultProps): ReactNode {
  const { table } = props.game;
  const { view } = table;
  const lines = resultLines(useText(), table, view);
  return (
    <Result {...props} lines={lines} ranking={ranked(view)} scores={view.totals}>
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

export function DiceTelevision({ game }: { game: GameView<View> }): ReactNode {
  const text = useText();
  const { table } = game;
  const { view, finished } = table;
  const words = diceWords(text);
  const turn = turnIn(
    table,
    usePage((state) => state),
  );
  useConfetti(isFiveAlike(view.dice) && !table.computersTurn && !finished && game.positionId, 60);
  const [headline, ...how] = finished ? resultLines(text, table, view) : [];
  const target = view.target === undefined ? '' : ` · ${words.target} ${view.target}`;
  const rolls = view.dice.length > 0 ? ` · ${words.rollsLeft(view.rollsLeft)}` : '';
  const says = finished ? how.join(' ') : words.round(view.round, view.rounds) + target + rolls;
  return (
    <TelevisionLayout {...{ game, headline, says }} scores={view.totals}>
      <div className="dice-stage">
        <div>
          <Cheer view={view} />
          {(!finished || view.sudden) && <Dice turn={turn} />}
          {view.winners.length > 0 && <Icon name="trophy" />}
          {(finished ? [] : latestTurns(text, table)).map((line, place) => (
            <p key={place} className={place > 0 ? 'aside' : undefined}>
              {line}
            </p>
          ))}
        </div>
        <AllCards table={table} />
      </div>
    </TelevisionLayout>
  );
}
