import type { BoxId } from '../../src/games/dice/rules/rule-sets.ts';
import {
  type BoxScore,
  bonusPace,
  type Scorecard,
  upperBonus,
  upperTotal,
  yahtzeeBonus,
} from '../../src/games/dice/rules/scorecard.ts';
import { leaders, type View } from '../../src/games/dice/rules/view.ts';
import { GOOD, ICE } from '../colors.ts';
import { dim, type Span } from './Lines.tsx';

// A cell's last column is a space or a closing bracket, so that the digits line up.

/** With dice on the table, an open box previews its entry, or is crossed out by the Joker. */
export function boxCell(
  card: Scorecard,
  box: BoxId,
  offers: readonly BoxScore[],
  fresh: boolean,
): Span {
  const written = card.boxes[box];
  if (written !== undefined)
    return {
      text: `${written} `,
      ...(fresh && { bold: true, color: written > 0 ? GOOD : undefined }),
    };
  const entry = offers.find((each) => each.box === box);
  if (!entry) return dim(offers.length > 0 ? '× ' : '· ');
  return entry.points > 0 ? { text: `(${entry.points})`, bold: true, color: ICE } : dim('(0)');
}

/** The bonus once it is earned or lost, and until then the upper total and its pace. */
export function upperBonusCell(card: Scorecard, column: number): Span {
  if (upperBonus(card) > 0) return { text: `+${upperBonus(card)} `, bold: true, color: GOOD };
  const pace = bonusPace(card);
  if (pace === undefined) return dim('– ');
  const arrow =
    pace === 0 ? '' : `${column > 7 ? ' ' : ''}${pace > 0 ? '↑' : '↓'}${Math.abs(pace)}`;
  return dim(`${upperTotal(card)}${arrow} `);
}

export function yahtzeeBonusCell(card: Scorecard, column: number): Span {
  if (card.yahtzeeBonuses === 0) return { text: '' };
  const marked = `${'✦'.repeat(card.yahtzeeBonuses)} ${yahtzeeBonus(card)} `;
  return { text: marked.length < column - 1 ? marked : `✦${yahtzeeBonus(card)} `, color: GOOD };
}

export function totalCell(view: View, seat: number): Span {
  return { text: `${leaders(view).includes(seat) ? '★ ' : ''}${view.totals[seat]} `, bold: true };
}
