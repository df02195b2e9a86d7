import type { TableContext } from '../../../store/table/spec.ts';
import { type Draft, draftOf } from '../../../store/text-field.ts';
import { isIn } from '../rules/standings.ts';
import type { PadMove } from './moves.ts';
import { type Pad, possibleCuts, seatToEnter } from './rules.ts';

export interface PadCursor {
  /** The points or cards that are being typed, for the seat whose entry comes next. */
  readonly draft: Draft;
  /** That seat has been marked as the cutter. */
  readonly cut: boolean;
  /** Tab has asked whose chinchón it is. */
  readonly chinchon: boolean;
  /** The chosen answer to a question. */
  readonly answer: number;
  /** How many of the sheet's latest rows are below the window. */
  readonly scroll: number;
}

export type PadContext = TableContext<PadMove, Pad, PadCursor>;

export const FRESH_CURSOR: PadCursor = {
  draft: draftOf(''),
  cut: false,
  chinchon: false,
  answer: 0,
  scroll: 0,
};

export type Answer = Extract<PadMove, { type: 'reEntry' | 'cutter' | 'chinchon' }>;

/** The answers to the question that is open, or none while the pad waits for an entry. */
export function answers(pad: Pad, { chinchon }: PadCursor): Answer[] {
  const { seats, asked, winner } = pad.standings;
  if (winner !== undefined) return [];
  if (asked.length > 0) return [true, false].map((comesBack) => ({ type: 'reEntry', comesBack }));
  if (seatToEnter(pad) === undefined)
    return possibleCuts(pad).map(({ cutter }) => ({ type: 'cutter', seat: cutter }));
  return seats.flatMap((each, seat) => (chinchon && isIn(each) ? { type: 'chinchon', seat } : []));
}
