// The dice pad on a guest's page: a card, and under it the faces to tap.

import type { ReactNode } from 'react';
import { around } from '../../../src/core/lists.ts';
import { dueSeat, type PadView } from '../../../src/games/dice/pad/rules.ts';
import {
  chooseSeat,
  type PadTurn,
  padTurnIn,
  setDice,
  writeDice,
} from '../../../src/games/dice/page/pad.ts';
import { chooseBox } from '../../../src/games/dice/page/turn.ts';
import { FACES } from '../../../src/games/dice/rules/dice.ts';
import { SLOTS } from '../../../src/games/dice/rules/play.ts';
import { boxesIn, paysServed, rulesOf } from '../../../src/games/dice/rules/rule-sets.ts';
import { boxName } from '../../../src/games/dice/words/boxes.ts';
import { ruleRemarks } from '../../../src/games/dice/words/turn.ts';
import { diceWords } from '../../../src/games/dice/words/words.ts';
import type { GameView } from '../../../src/hosting/net/page-messages.ts';
import { type GamePage, openSheet } from '../../../src/page/store.ts';
import { digits } from '../../../src/store/binding.ts';
import type { Words } from '../../../src/words/words.ts';
import { Button } from '../../page/Button.tsx';
import { useKeys, useLobby, useMayPlay, usePage, useTable, useText } from '../../page/hooks.ts';
import { Seats } from '../../page/Seats.tsx';
import { Sheet } from '../../page/Sheet.tsx';
import { HintButton, Latest, Moves, Says, UndoButton } from '../../page/Turn.tsx';
import { turnLine } from '../../page/Waiting.tsx';
import { Card, cardName } from './Card.tsx';
import { Face } from './Dice.tsx';
import { hintLine, latestTurns, writeLabel } from './Messages.tsx';
import { OtherPlays } from './OtherPlays.tsx';
import { PointsSheet } from './PointsSheet.tsx';
import { AllCards, chancesOf, DiceResult, DiceTelevision } from './Scores.tsx';

/** The dice that have been tapped so far, and the six faces to tap. */
function Faces({ turn }: { turn: PadTurn }): ReactNode {
  const { die, pad } = diceWords(useText()).page;
  const { faces, mayTapFaces } = turn;
  const { rollsLeft, rulesId, served } = turn.table.view;
  const { rolls } = rulesOf(rulesId);
  const mayAdd = mayTapFaces && faces.length < SLOTS.length;
  function add(face: number): void {
    if (mayAdd) setDice(turn, [...faces, face], rollsLeft);
  }
  function takeBack(slot: number): void {
    if (mayTapFaces && faces[slot]) setDice(turn, faces.toSpliced(slot, 1), rollsLeft);
  }
  useKeys(digits(FACES.length), (key) => add(Number(key)), true);
  useKeys(['Backspace'], () => takeBack(faces.length - 1), true);
  return (
    <>
      <div className="tapped-dice">
        {SLOTS.map((slot) => (
          <button
            key={slot}
            type="button"
            className={faces[slot] ? 'die' : 'die blank'}
            aria-label={die(slot + 1, faces[slot])}
            aria-disabled={!mayTapFaces || !faces[slot]}
            onClick={() => takeBack(slot)}
          >
            <Face face={faces[slot] ?? 0} />
          </button>
        ))}
        <Button
          label={pad.rolls[rolls - 1 - rollsLeft]}
          detail={served && paysServed(rulesId) ? pad.served : ''}
          isDisabled={!mayTapFaces}
          onlyChooses
          onPress={() => setDice(turn, faces, around(rollsLeft - 1, rolls))}
        />
      </div>
      <div className="faces-to-tap">
        {FACES.map((face) => (
          <button
            key={face}
            type="button"
            aria-label={pad.addDie(face)}
            aria-disabled={!mayAdd}
            data-only-chooses
            onClick={() => add(face)}
          >
            <Face face={face} />
          </button>
        ))}
      </div>
    </>
  );
}

function Buttons({ turn }: { turn: PadTurn }): ReactNode {
  const text = useText();
  const { page } = diceWords(text);
  const mayPlay = useMayPlay();
  const { box, entry, advised, mayChoose, mayTapFaces } = turn;
  const { rulesId, seat, card, dice, sudden } = turn.table.view;
  const isFilled = box !== undefined && box in card.boxes;
  const follow = advised && 'box' in advised ? () => chooseBox(advised.box) : undefined;
  const where = sudden
    ? page.pad.winsServed
    : entry && page.inBox(boxName(text, rulesId, entry.box));
  return (
    <Moves>
      <HintButton
        mayAsk={mayChoose && dice.length > 0 && !sudden}
        showMore={advised && (() => openSheet(<OtherPlays turn={turn} onFollow={follow} />))}
      />
      <Button
        look="solid"
        label={isFilled ? page.pad.mend : page.pad.points}
        detail={isFilled ? '' : page.pad.noDice}
        keys={['p']}
        isDisabled={!box || !(isFilled ? mayChoose : mayTapFaces)}
        onPress={() => box && openSheet(<PointsSheet {...{ seat, box }} />)}
      />
      <Button
        look="main"
        label={writeLabel(text, entry)}
        detail={where ?? (dice.length > 0 && mayChoose ? page.noBox : '')}
        keys={['Enter']}
        isDisabled={!where || !mayChoose || !mayPlay}
        onPress={() => writeDice(turn)}
      />
    </Moves>
  );
}

function promptLine(text: Words, { table: { view }, box, mayChoose }: PadTurn): string {
  const { page } = diceWords(text);
  const { prompts } = page.pad;
  if (!mayChoose) return '';
  if (box && box in view.card.boxes) return prompts.filled;
  if (view.dice.length === 0) return box ? prompts.points : prompts.dice;
  return ruleRemarks(text, view)[0]?.words ?? (box ? prompts.chosen : page.prompts.box);
}

function Pad({ game }: { game: GameView<PadView> }): ReactNode {
  const text = useText();
  const { title } = useLobby();
  const turn = padTurnIn(
    game.table,
    usePage((state) => state),
  );
  const { table, box, advised, mayChoose, isHinting } = turn;
  const { seat, rulesId, totals, dice } = table.view;
  const prompt = promptLine(text, turn);
  const isOutOfTurn = mayChoose && seat !== dueSeat(table.view);
  const hasRemark = mayChoose && ruleRemarks(text, table.view).length > 0;
  return (
    <main className="game-table dice-table dice-pad" data-rolled={dice.length > 0}>
      <h1 className="unseen">{title}</h1>
      <Seats
        table={table}
        scores={totals}
        chances={chancesOf(text, turn)}
        shown={seat}
        onPick={chooseSeat}
      />
      {table.players.length > 1 && <AllCards table={table} />}
      <Card
        {...{ table, seat, advised }}
        chosen={box}
        choices={mayChoose ? boxesIn(rulesId) : []}
      />
      <div className="felt">
        <div className="messages" data-long={isHinting || hasRemark}>
          <Latest game={game} lines={latestTurns(text, table)} />
          <Says
            {...{ game, prompt }}
            heading={isOutOfTurn ? `${cardName(text, table, seat)}.` : turnLine(text, table)}
            coach={isHinting ? hintLine(text, turn) : ''}
          />
        </div>
        <Faces turn={turn} />
        <Buttons turn={turn} />
      </div>
    </main>
  );
}

/** Whoever keeps the pad can still mend it, with a tap on a box. */
function FinishedCard({ seat }: { seat: number }): ReactNode {
  const table = useTable<PadView>();
  const { rulesId, cards, totals } = table.view;
  const filled = boxesIn(rulesId).filter((box) => box in cards[seat].boxes);
  return (
    <Sheet title={`${cardName(useText(), table, seat)}: ${totals[seat]}`}>
      <Card
        {...{ table, seat }}
        choices={table.hosted?.keepsPad ? filled : []}
        onChoose={(box) => openSheet(<PointsSheet {...{ seat, box }} />)}
      />
    </Sheet>
  );
}

function DicePad({ game }: { game: GameView<PadView> }): ReactNode {
  if (!game.table.finished) return <Pad game={game} />;
  return (
    <DiceResult
      game={game}
      action={<UndoButton mayUndo={game.may.includes('undo')} />}
      onPick={(seat) => openSheet(<FinishedCard seat={seat} />)}
    />
  );
}

export default { Table: DicePad, Television: DiceTelevision } satisfies GamePage;
