// What opens over the Chinchón pad: the keypad for a seat's points, and the mend of an answer.

import { type ReactNode, useEffect, useState } from 'react';
import { addUp } from '../../../src/core/pad.ts';
import type { SheetCell } from '../../../src/games/chinchon/pad/cells.ts';
import { possibleScores } from '../../../src/games/chinchon/pad/hand.ts';
import { formatPadMove, type Mend, type NextMove } from '../../../src/games/chinchon/pad/moves.ts';
import { type Pad, padBefore, playPad } from '../../../src/games/chinchon/pad/rules.ts';
import { decksIn, lacksCut, seatToEnter } from '../../../src/games/chinchon/pad/tally.ts';
import { mendEffects, mendQuestion } from '../../../src/games/chinchon/words/mend.ts';
import { impossibleScore, padRefusals } from '../../../src/games/chinchon/words/pad.ts';
import { chinchonWords } from '../../../src/games/chinchon/words/words.ts';
import { isOnlooker, type TableView } from '../../../src/live/table-view.ts';
import { closeSheet, play } from '../../../src/page/store.ts';
import { worded } from '../../../src/store/state.ts';
import { capitalized, figure } from '../../../src/words/format.ts';
import type { Words } from '../../../src/words/words.ts';
import { Button } from '../../page/Button.tsx';
import { useClosesOnAnyMove, useMayPlay, useTable, useText } from '../../page/hooks.ts';
import { Keypad } from '../../page/Keypad.tsx';
import { Sheet } from '../../page/Sheet.tsx';

function refusalOf(text: Words, pad: Pad, move: NextMove | Mend): string | false {
  const next = playPad(pad, move);
  return typeof next === 'string' && worded({ refusals: padRefusals }, text, next);
}

/** What a valid entry would do, in words. `before` is the pad as it was when the entry was due. */
function effectOf(
  text: Words,
  { players }: TableView,
  before: Pad,
  seat: number,
  entry: NextMove,
): string {
  const { page, pad } = chinchonWords(text);
  if (entry.type !== 'points') return page.pad.wins(players[seat]);
  const total = pad.prompts.total(
    players[seat],
    figure(before.standings.seats[seat].total + entry.points),
  );
  return lacksCut(before, entry, seat) ? `${total} ${page.pad.noCutter}` : total;
}

interface EntryProps {
  readonly hand: number;
  readonly seat: number;
  readonly isMend?: boolean;
  onWritten(): void;
}

function Entry({ hand, seat, isMend, onWritten }: EntryProps): ReactNode {
  const text = useText();
  const { page, hand: handName } = chinchonWords(text);
  const table = useTable<Pad>();
  const mayPlay = useMayPlay();
  const { view, players } = table;
  const [typed, setTyped] = useState('');
  const [cut, setCut] = useState(Boolean(isMend && view.notes[hand]?.entries[seat]?.cut));
  const [isChinchon, setIsChinchon] = useState(false);
  const before = isMend ? padBefore(view, hand, seat) : view;
  const points = addUp(typed);
  const entry: NextMove = isChinchon ? { type: 'chinchon', seat } : { type: 'points', points, cut };
  const move: NextMove | Mend = isMend ? { type: 'mend', hand, seat, move: entry } : entry;
  const isTyped = isChinchon || typed !== '';
  const refusal =
    isTyped &&
    ((!isChinchon && impossibleScore(text, before, points)) || refusalOf(text, view, move));
  const effects = move.type === 'mend' ? mendEffects(text, table, move) : [];
  const effect = effects.join(' ') || effectOf(text, table, before, seat, entry);
  const shown = isChinchon ? 'chinchón' : figure(points);

  function type(next: string): void {
    setTyped(next);
    setIsChinchon(false);
  }

  function write(): void {
    play(formatPadMove(move));
    onWritten();
  }

  return (
    <Sheet
      title={isMend ? `${handName(hand + 1)}: ${players[seat]}` : page.pad.pointsOf(players[seat])}
      actions={
        <Button
          look="main"
          label={isTyped ? `${page.pad.write} ${shown}` : page.pad.write}
          keys={['Enter']}
          isDisabled={!isTyped || Boolean(refusal) || !mayPlay}
          onPress={write}
        />
      }
    >
      <Keypad
        typed={typed}
        instead={isChinchon && capitalized(shown)}
        says={refusal || (isTyped ? effect : page.pad.aboutSums)}
        onType={type}
      >
        {possibleScores(view.options, decksIn(before))
          .filter((score) => score < 0)
          .reverse()
          .map((score) => (
            <Button
              key={score}
              label={figure(score)}
              onlyChooses
              onPress={() => type(String(score))}
            />
          ))}
        <Button label={page.pad.didCut} isOn={cut} onlyChooses onPress={() => setCut(!cut)} />
        <Button
          label="Chinchón"
          isOn={isChinchon}
          onlyChooses
          onPress={() => setIsChinchon(!isChinchon)}
        />
      </Keypad>
    </Sheet>
  );
}

/**
 * The keypad for the next entry. It moves on from seat to seat while this screen may write, until
 * the hand ends. If someone else writes first it closes, so that the digits typed next don't go to
 * the wrong seat.
 */
export function NextEntry(): ReactNode {
  const table = useTable<Pad>();
  const { hands } = table.view.standings;
  const [hand] = useState(hands);
  const due = hands === hand && !isOnlooker(table) ? seatToEnter(table.view) : undefined;
  const [{ seat, isWritten }, setEntry] = useState({ seat: due, isWritten: false });
  if (isWritten && due !== seat) setEntry({ seat: due, isWritten: false });
  const isOpen = seat !== undefined && seat === due;
  useEffect(() => (isOpen ? undefined : closeSheet()), [isOpen]);
  return (
    isOpen && (
      <Entry key={seat} {...{ hand, seat }} onWritten={() => setEntry({ seat, isWritten: true })} />
    )
  );
}

function OtherAnswer({ hand, seat }: SheetCell): ReactNode {
  const text = useText();
  const table = useTable<Pad>();
  const mayPlay = useMayPlay();
  const comesBack = !table.view.notes[hand]?.comesBack[seat];
  const mend: Mend = { type: 'mend', hand, seat, move: { type: 'reEntry', comesBack } };
  const refusal = refusalOf(text, table.view, mend);
  useClosesOnAnyMove();
  return (
    <Sheet
      title={`${chinchonWords(text).hand(hand + 1)}: ${table.players[seat]}`}
      actions={
        <Button
          look="main"
          label={capitalized(text.common.keys.mendAnyway[0])}
          isDisabled={Boolean(refusal) || !mayPlay}
          onPress={() => play(formatPadMove(mend))}
        />
      }
    >
      <p>
        {refusal ||
          [mendQuestion(text, table.players, mend), ...mendEffects(text, table, mend)].join(' ')}
      </p>
    </Sheet>
  );
}

export const Mending = ({ cell }: { cell: SheetCell }): ReactNode =>
  cell.isAnswer ? <OtherAnswer {...cell} /> : <Entry {...cell} isMend onWritten={closeSheet} />;
