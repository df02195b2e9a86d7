import type { TableView } from '../../../live/table-view.ts';
import type { TableContext } from '../../../store/table/spec.ts';
import { type Draft, draftOf } from '../../../store/text-field.ts';
import { isIn } from '../rules/standings.ts';
import type { SheetCell } from './cells.ts';
import type { Mend, NextMove, PadMove } from './moves.ts';
import type { Pad } from './rules.ts';
import { possibleCuts, seatToEnter } from './tally.ts';

export interface PadCursor {
  /** The points or cards that are being typed, for the seat whose entry comes next. */
  readonly draft: Draft;
  /** The seat whose entry comes next has been marked as the cutter. */
  readonly cut: boolean;
  /** Tab was pressed, so the pad is asking who has a chinchón. */
  readonly chinchon: boolean;
  /** The chosen answer to a question. */
  readonly answer: number;
  /** How many of the sheet's latest rows are below the window. */
  readonly scroll: number;
  /** The cell that is being mended, and the pad as it was before that was written. */
  readonly mending?: SheetCell & { readonly before: Pad };
  /** A mend that would change more than the totals, and is waiting for Enter. */
  readonly pendingMend?: Mend;
}

export type PadContext = TableContext<PadMove, Pad, PadCursor>;

export const FRESH_CURSOR: PadCursor = {
  draft: draftOf(''),
  cut: false,
  chinchon: false,
  answer: 0,
  scroll: 0,
};

/** The pad that typed text is for, and its seat: the next entry, or the one being mended. */
export function typingAt(
  { view, toMove = 0 }: TableView<Pad>,
  { mending }: PadCursor,
): { pad: Pad; seat: number } {
  return { pad: mending?.before ?? view, seat: mending?.seat ?? toMove };
}

export type Answer = Extract<NextMove, { type: 'reEntry' | 'cutter' | 'chinchon' }>;

/** The answers to the question that is open, or none while the pad waits for an entry. */
export function answers(pad: Pad, { chinchon }: PadCursor): Answer[] {
  const { seats, asked, winner } = pad.standings;
  if (winner !== undefined) return [];
  if (asked.length > 0) return [true, false].map((comesBack) => ({ type: 'reEntry', comesBack }));
  if (seatToEnter(pad) === undefined)
    return possibleCuts(pad).map(({ cutter }) => ({ type: 'cutter', seat: cutter }));
  return seats.flatMap((each, seat) => (chinchon && isIn(each) ? { type: 'chinchon', seat } : []));
}
