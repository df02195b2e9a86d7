import { formatSeatMove, isSeatMove, parseSeatMove, type SeatMove } from '../../../core/pad.ts';
import type { Dice } from '../rules/dice.ts';
import { type RulesId, rulesOf } from '../rules/rule-sets.ts';
import type { BoxId } from '../rules/rules.ts';

/** A box's points with no dice, and whether five alike earned a Yahtzee bonus with them. */
export interface PointsEntry {
  readonly box: BoxId;
  readonly points: number;
  readonly bonus: boolean;
}

/** A change to a turn that is already written. */
export type Mend =
  | ({ readonly type: 'mend'; readonly seat: number } & PointsEntry)
  | { readonly type: 'erase'; readonly seat: number; readonly box: BoxId };

/** Dice and points are those of the seat whose turn it is, unless they name another. */
export type PadMove =
  /** The dice on the table, in place of any that lay there. */
  | {
      readonly type: 'dice';
      readonly dice: Dice;
      /** Which of the turn's rolls they are, from 1. */
      readonly roll: number;
      readonly seat?: number;
    }
  | { readonly type: 'write'; readonly box: BoxId }
  | ({ readonly type: 'score'; readonly seat?: number } & PointsEntry)
  | Mend
  | SeatMove;

export const diceMove = (
  rulesId: RulesId,
  dice: Dice,
  rollsLeft: number,
  seat?: number,
): PadMove => ({
  type: 'dice',
  dice,
  roll: rulesOf(rulesId).rolls - rollsLeft,
  seat,
});

export function formatPadMove(move: PadMove): string {
  if (isSeatMove(move)) return formatSeatMove(move);
  if (move.type === 'write') return `write ${move.box}`;
  const whose = move.seat === undefined ? '' : ` seat ${move.seat + 1}`;
  if (move.type === 'dice') return `dice ${move.dice.join('')} roll ${move.roll}${whose}`;
  if (move.type === 'erase') return `erase ${move.box}${whose}`;
  return `${move.type} ${move.box} ${move.points}${move.bonus ? ' bonus' : ''}${whose}`;
}

export function parsePadMove(text: string): PadMove | undefined {
  const [, rest = '', whose] = /^(.*?)(?: seat ([1-6]))?$/.exec(text) ?? [];
  const seat = whose ? Number(whose) - 1 : undefined;
  const [, faces, roll] = /^dice ([1-6]{5}) roll ([1-4])$/.exec(rest) ?? [];
  if (faces) return { type: 'dice', dice: [...faces].map(Number), roll: Number(roll), seat };
  const [, type, box, figure, marked] =
    /^(write|score|mend|erase) (\S+)(?: (\d{1,3})( bonus)?)?$/.exec(rest) ?? [];
  if (!box) return parseSeatMove(text);
  const points = figure && { box, points: Number(figure), bonus: Boolean(marked) };
  if (type === 'score' && points) return { type, ...points, seat };
  if (seat === undefined) return type === 'write' && !points ? { type, box } : undefined;
  if (type === 'mend' && points) return { type, ...points, seat };
  return type === 'erase' && !points ? { type, box, seat } : undefined;
}
