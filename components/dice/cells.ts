import type { Box } from '../../src/dice/boxes.ts';
import {
  type Entry,
  type Scorecard,
  UPPER_BONUS_AT,
  upperBonus,
  upperTotal,
  YAHTZEE_BONUS,
} from '../../src/dice/scorecard.ts';
import { GOOD, ICE, seatColor } from '../colors.ts';
import type { Cell } from './Line.tsx';

/** The last two seats' colours are too faint for text on some backgrounds. */
export function nameCell(name: string, seat: number): Cell {
  return { text: `${name} `, bold: true, color: seat < 4 ? seatColor(seat) : undefined };
}

/** With dice on the table, an open box previews its entry, or is crossed out by the Joker. */
export function boxCell(
  card: Scorecard,
  box: Box,
  entries: readonly Entry[],
  fresh: boolean,
): Cell {
  const written = card.boxes[box];
  if (written !== undefined)
    return { text: `${written} `, bold: true, color: fresh ? GOOD : undefined };
  const entry = entries.find((each) => each.box === box);
  if (!entry) return { text: entries.length > 0 ? '× ' : '· ', dimColor: true };
  return { text: `(${entry.points})`, ...(entry.points > 0 ? { color: ICE } : { dimColor: true }) };
}

export function upperBonusCell(card: Scorecard, column: number): Cell {
  if (upperBonus(card) > 0) return { text: `+${upperBonus(card)} `, bold: true, color: GOOD };
  return {
    text: `${upperTotal(card)}${column > 5 ? `/${UPPER_BONUS_AT[card.rules]}` : ''} `,
    dimColor: true,
  };
}

export function yahtzeeBonusCell({ yahtzeeBonuses: count }: Scorecard, column: number): Cell {
  const marks = '★'.repeat(count);
  const fullest = [`${marks} ${count * YAHTZEE_BONUS}`, marks, `★×${count}`].find(
    (text) => text.length < column,
  );
  return { text: count > 0 ? `${fullest} ` : '', color: GOOD };
}
