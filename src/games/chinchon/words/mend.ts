// What a mend on the pad would change, besides the totals.

import type { TableView } from '../../../live/table-view.ts';
import { figure } from '../../../words/format.ts';
import type { Words } from '../../../words/words.ts';
import { linesSoFar } from '../pad/cells.ts';
import type { Mend } from '../pad/moves.ts';
import { handsWritten, holds, notedMove, type Pad, playPad } from '../pad/rules.ts';
import { seatToEnter } from '../pad/tally.ts';
import { chinchonWords } from './words.ts';

/** What became of a seat after a hand, if it went over the limit. */
function fateIn(
  { sheet, standings }: Pad,
  hand: number,
  seat: number,
): 'out' | 'back' | 'asked' | undefined {
  const line = sheet.at(hand);
  if (line?.wentOut.includes(seat)) return 'out';
  if (line?.cameBack.includes(seat)) return 'back';
  return hand === standings.hands - 1 && standings.asked.includes(seat) ? 'asked' : undefined;
}

/** The entries that were on the sheet, and that it now has no place for. */
function countLost(before: Pad, after: Pad): number {
  const isOver = after.standings.winner !== undefined;
  const lost = linesSoFar(before).flatMap(({ scores }, hand) =>
    scores.filter(
      (score, seat) =>
        score !== null && (isOver || hand < after.sheet.length) && !holds(after, hand, seat, false),
    ),
  );
  return lost.length;
}

/** What the pad has stopped to ask for, short of the last hand that was written. */
export function stoppedAt(text: Words, names: readonly string[], pad: Pad): string | undefined {
  const { effects } = chinchonWords(text).pad;
  const seat = seatToEnter(pad);
  const hand = pad.standings.hands + 1;
  if (seat === undefined) return undefined;
  if (notedMove(pad)) return effects.impossible(names[seat], hand);
  const { entries = {} } = pad.notes[hand - 1] ?? {};
  const isSkipped =
    Object.keys(entries).some((other) => Number(other) > seat) || handsWritten(pad) > hand;
  return isSkipped ? effects.missing(names[seat], hand) : undefined;
}

export function mendEffects(
  text: Words,
  { view: before, players }: TableView<Pad>,
  mend: Mend,
): string[] {
  const { effects } = chinchonWords(text).pad;
  const after = playPad(before, mend);
  if (typeof after === 'string') return [];
  const fates = players.flatMap((name, seat) => {
    const hand = after.sheet.findIndex(
      (_, each) => fateIn(after, each, seat) !== fateIn(before, each, seat),
    );
    return hand < 0 ? [] : effects.fates[fateIn(after, hand, seat) ?? 'stays'](name, hand + 1);
  });
  const { winner } = after.standings;
  const ending = winner === undefined ? text.common.unfinishedAgain : effects.wins(players[winner]);
  const lost = countLost(before, after);
  const stop = stoppedAt(text, players, after);
  return [
    ...fates,
    winner !== before.standings.winner && ending,
    lost > 0 && effects.lost(lost),
    stop !== stoppedAt(text, players, before) && stop,
  ].flatMap((sentence) => sentence || []);
}

export function mendQuestion(
  text: Words,
  names: readonly string[],
  { hand, seat, move }: Mend,
): string {
  const { pad, reEntry } = chinchonWords(text);
  function wanted(): string {
    if (move.type === 'reEntry')
      return move.comesBack ? `“${reEntry.comeBack}”` : `“${reEntry.leave}”`;
    if (move.type === 'points') return figure(move.points);
    return move.type === 'cards' ? pad.effects.newCards : 'chinchón';
  }
  return pad.effects.question(hand + 1, names[seat], wanted());
}
