// The score sheet. Nothing here needs the cards, so the pad uses it too.

import { figure, tabulate } from '../../../words/format.ts';
import type { Words } from '../../../words/words.ts';
import type { PlayedHand } from '../rules/match.ts';
import { scoreName } from './cards.ts';
import { chinchonWords } from './words.ts';

export type SheetLine = Pick<PlayedHand, 'scores' | 'totals' | 'wentOut' | 'cameBack'> &
  Partial<Pick<PlayedHand, 'cutter' | 'kind'>>;

export const CUT_MARK = '•';

export const hasRemarks = ({ wentOut, cameBack, kind }: SheetLine): boolean =>
  wentOut.length + cameBack.length > 0 || kind === 'chinchon';

/** A note under a seat's score: that it went out, came back, or had a chinchón. */
export function remark(text: Words, line: SheetLine, seat: number, narrow = false): string {
  const { sheet } = chinchonWords(text);
  if (line.wentOut.includes(seat)) return sheet.out;
  if (line.cameBack.includes(seat)) return narrow ? sheet.backInBrief : sheet.back;
  return line.kind === 'chinchon' && line.cutter === seat ? 'chinchón' : '';
}

/**
 * A row for each hand, and another under it if there are notes. A row is the hand's number, then a
 * cell for each seat: its points and, unless the sheet is `narrow`, its total.
 */
export function sheetRows(text: Words, lines: readonly SheetLine[], narrow = false): string[][] {
  return lines.flatMap((line, hand) => {
    const cells = line.scores.map((score, seat) => {
      if (score === null) return '';
      const points = `${seat === line.cutter ? `${CUT_MARK} ` : ''}${scoreName(score)}`;
      return narrow ? points : `${points} ${figure(line.totals[seat]).padStart(6)}`;
    });
    const remarks = line.scores
      .map((_, seat) => remark(text, line, seat, narrow))
      .map((words) => (words && !narrow ? `↑ ${words}` : words));
    return [[String(hand + 1), ...cells], ...(hasRemarks(line) ? [['', ...remarks]] : [])];
  });
}

export function sheetHeading(text: Words, seats: number): string[] {
  const { sheet } = chinchonWords(text);
  const { common } = text;
  return [sheet.hand, ...Array(seats).fill(`${sheet.points} ${common.total.padStart(6)}`)];
}

/** The whole sheet in plain lines. */
export function sheetGrid(
  text: Words,
  names: readonly string[],
  lines: readonly SheetLine[],
): string[] {
  const { empty, cutMark } = chinchonWords(text).sheet;
  if (lines.length === 0) return [empty];
  const rows = [['', ...names], sheetHeading(text, names.length), ...sheetRows(text, lines)];
  return [...tabulate(rows, 'r'.repeat(names.length + 1), 3), `${CUT_MARK} ${cutMark}`];
}

export function spokenSheet(
  text: Words,
  names: readonly string[],
  lines: readonly SheetLine[],
): string[] {
  const { hand, sheet, showdown } = chinchonWords(text);
  if (lines.length === 0) return [sheet.empty];
  return lines.map((line, number) => {
    const seats = line.scores.flatMap((score, seat) => {
      if (score === null) return [];
      const total = `${text.common.total.toLowerCase()} ${figure(line.totals[seat])}`;
      const parts = [`${names[seat]} ${figure(score)}`, total, remark(text, line, seat)];
      return `${parts.filter(Boolean).join(', ')}.`;
    });
    const cut = line.cutter === undefined ? [] : [showdown.cuts(names[line.cutter])];
    return [`${hand(number + 1)}:`, ...cut, ...seats].join(' ');
  });
}
