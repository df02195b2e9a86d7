// The places on the sheet that can be mended.

import { click } from '../../../store/binding.ts';
import { hasRemarks, type SheetLine } from '../words/sheet.ts';
import { claimsCut, scoreEntries } from './hand.ts';
import { holds, type Pad } from './rules.ts';

/** A seat's entry in a hand, or the answer about re-entry under it. */
export interface SheetCell {
  readonly hand: number;
  readonly seat: number;
  readonly isAnswer: boolean;
  /** Its row among the sheet's `sheetRows`. */
  readonly row: number;
}

/** The sheet's lines, and then what has been entered of the next hand. */
export function linesSoFar({ sheet, entries, standings, options }: Pad): readonly SheetLine[] {
  if (!entries.some(Boolean)) return sheet;
  const { scores } = scoreEntries(entries, options);
  const totals = standings.seats.map(({ total }, seat) => total + (scores[seat] ?? 0));
  const cutter = entries.findIndex(claimsCut);
  return [
    ...sheet,
    { scores, totals, wentOut: [], cameBack: [], cutter: cutter < 0 ? undefined : cutter },
  ];
}

/** Every cell that can be mended, row by row and from left to right. */
export function cellsOf(pad: Pad): SheetCell[] {
  const rows = linesSoFar(pad).flatMap((line, hand) =>
    (hasRemarks(line) ? [false, true] : [false]).map((isAnswer) => ({ hand, isAnswer })),
  );
  return rows.flatMap(({ hand, isAnswer }, row) =>
    pad.entries.flatMap((_, seat) =>
      holds(pad, hand, seat, isAnswer) ? { hand, seat, isAnswer, row } : [],
    ),
  );
}

export const cellClick = (row: number, seat: number): string => click(`cell ${row}`, seat);
