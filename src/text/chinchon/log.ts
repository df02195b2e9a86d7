import type { View } from '../../chinchon/view.ts';
import type { Words } from '../text.ts';
import type { Naming } from './cards.ts';
import { type SeenTurn, seenTurns, turnSentence } from './turns.ts';

export type LogRow = SeenTurn | 'turnedUp' | 'restocked';

/** All that everybody has seen of this hand, in order. */
export function logRows(view: View): LogRow[] {
  const rows = seenTurns(view).flatMap((turn): LogRow[] =>
    turn.restocked ? [turn, 'restocked'] : [turn],
  );
  return ['turnedUp', ...rows];
}

export function spokenLog(
  text: Words,
  names: readonly string[],
  view: View,
  named: Naming,
): string[] {
  const { log } = text.chinchon;
  return logRows(view).map((row) => {
    if (row === 'turnedUp') return `${log.turnedUp(named(view.turnedUp))}.`;
    if (row === 'restocked') return `${log.restocked}.`;
    return turnSentence(text, names[row.seat], row, named);
  });
}
