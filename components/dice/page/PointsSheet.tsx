// Gives a box of the pad its points with no dice, or mends one that is filled.

import { type ReactNode, useState } from 'react';
import { cardFor, pointsMove } from '../../../src/games/dice/pad/cursor.ts';
import { formatPadMove, type PadMove } from '../../../src/games/dice/pad/moves.ts';
import { type PadView, playPad, possibleScores } from '../../../src/games/dice/pad/rules.ts';
import { seatsTurn } from '../../../src/games/dice/page/pad.ts';
import type { BoxId } from '../../../src/games/dice/rules/rules.ts';
import { boxName } from '../../../src/games/dice/words/boxes.ts';
import { mendEffects, pointsTaken } from '../../../src/games/dice/words/pad.ts';
import { diceWords } from '../../../src/games/dice/words/words.ts';
import { closeSheet, play } from '../../../src/page/store.ts';
import { Button } from '../../page/Button.tsx';
import { useClosesOnAnyMove, useMayPlay, useTable, useText } from '../../page/hooks.ts';
import { Keypad } from '../../page/Keypad.tsx';
import { Sheet } from '../../page/Sheet.tsx';
import { writeLabel } from './Messages.tsx';

/** A box with at most this many possible scores gets a button for each but zero. */
const MOST_KEYS = 3;

export function PointsSheet({ seat, box }: { seat: number; box: BoxId }): ReactNode {
  const text = useText();
  const { page, pad } = diceWords(text);
  const table = useTable<PadView>();
  const mayPlay = useMayPlay();
  const view = seatsTurn(table.view, seat);
  const [was] = useState(view.card.boxes[box]);
  const [digits, setDigits] = useState('');
  const [bonus, setBonus] = useState(false);
  const [isEmptying, setIsEmptying] = useState(false);
  const mending = was !== undefined;
  const card = cardFor(view, { mending }, box);
  const scores = possibleScores(card, box);
  const points = [...new Set(scores.map((score) => score.points))];
  const bonusPoints = scores.find((score) => score.bonus)?.bonus;
  const typed = pointsMove(view, { mending }, box, { digits, bonus });
  const move: PadMove = isEmptying ? { type: 'erase', seat, box } : typed;
  const isPossible = (isEmptying || digits !== '') && typeof playPad(table.view, move) !== 'string';
  const effects = isPossible && move.type !== 'score' ? mendEffects(text, table, move) : [];
  const about = [mending && page.pad.was(was), pad.prompts.takes(pointsTaken(text, card, box))];
  const entry = { ...typed, bonus: typed.bonus ? (bonusPoints ?? 0) : 0 };
  // Someone else may write this very turn meanwhile.
  useClosesOnAnyMove();

  function type(next: string): void {
    setDigits(next);
    setIsEmptying(false);
  }

  function write(): void {
    play(formatPadMove(move));
    closeSheet();
  }

  return (
    <Sheet
      title={`${table.players[seat]}: ${boxName(text, view.rulesId, box)}`}
      actions={
        <Button
          look="main"
          label={isEmptying ? page.pad.empty : writeLabel(text, isPossible ? entry : undefined)}
          keys={['Enter']}
          isDisabled={!isPossible || !mayPlay}
          onPress={write}
        />
      }
    >
      <Keypad
        typed={digits}
        instead={isEmptying && '·'}
        says={(effects.length > 0 ? effects : about).filter(Boolean).join(' ')}
        onType={type}
      >
        {points.length <= MOST_KEYS &&
          points
            .filter(Boolean)
            .map((each) => (
              <Button
                key={each}
                label={String(each)}
                onlyChooses
                onPress={() => type(String(each))}
              />
            ))}
        {bonusPoints && (
          <Button
            label={page.pad.bonus(bonusPoints)}
            isOn={typed.bonus}
            onlyChooses
            onPress={() => setBonus(!bonus)}
          />
        )}
        {mending && (
          <Button
            label={page.pad.noScore}
            isOn={isEmptying}
            onlyChooses
            onPress={() => setIsEmptying(!isEmptying)}
          />
        )}
      </Keypad>
    </Sheet>
  );
}
