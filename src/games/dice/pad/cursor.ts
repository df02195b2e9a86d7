import { addUp } from '../../../core/pad.ts';
import type { TableView } from '../../../live/table-view.ts';
import type { LastStep, TableContext } from '../../../store/table/spec.ts';
import type { Dice } from '../rules/dice.ts';
import { newTurn } from '../rules/play.ts';
import { isServed } from '../rules/rule-sets.ts';
import type { BoxId } from '../rules/rules.ts';
import { type BoxScore, boxRule, type Scorecard } from '../rules/scorecard.ts';
import type { View } from '../rules/view.ts';
import { advisedBox, type Cursor, carriedOver, startingBox } from '../table/cursor.ts';
import type { Mend, PadMove } from './moves.ts';
import { cardBefore, mendPlace, namedSeat, type PadView, possibleScores } from './rules.ts';

/** A box's points, while they are being typed. */
export interface TypedPoints {
  /** A number, or a sum such as `6+6+5`. */
  readonly digits: string;
  readonly bonus: boolean;
}

export interface PadCursor extends Cursor {
  /** The seat that has been chosen, in place of the one whose turn it is. */
  readonly seat?: number;
  /** The cursor goes over filled boxes too, and any dice on the table are set aside. */
  readonly mending?: boolean;
  /** A mend that would change later boxes, and is waiting for Enter. */
  readonly pendingMend?: Mend;
  /** The dice that are being typed, with 0 for one that is still blank. */
  readonly faces?: Dice;
  /** The rolls left after those dice, if the player has said. */
  readonly rollsLeft?: number;
  readonly points?: TypedPoints;
  /**
   * The digits typed one after another on the card, which may turn out to be dice, and the time of
   * the first.
   */
  readonly row?: { readonly digits: Dice; readonly at: number };
  /** An entry has just been made, so U needn't ask before it reopens a finished pad. */
  readonly justEntered?: boolean;
}

export type PadContext = TableContext<PadMove, PadView, PadCursor>;

/** The pad as it is shown, with the turn given to the seat that has been chosen. */
export function shownTable(
  table: TableView<PadView>,
  { seat = table.view.seat, mending }: PadCursor,
): TableView<PadView> {
  if (seat === table.view.seat && !mending) return table;
  const aside = { ...newTurn(table.view.rulesId), offers: [], joker: undefined, needs: undefined };
  return {
    ...table,
    toMove: seat,
    view: { ...table.view, ...aside, seat, card: table.view.cards[seat] },
  };
}

/** Cursor changes that drop anything half typed. */
export const CLEARED = {
  pendingMend: undefined,
  box: undefined,
  die: undefined,
  faces: undefined,
  followsHint: false,
  points: undefined,
  row: undefined,
  typed: undefined,
};

/** A box that is taken back leaves its dice on the table, with the cursor on that box. */
export function placeCursor(
  { view }: TableView<PadView>,
  last?: LastStep<PadMove, PadCursor>,
): PadCursor {
  // Keep mending after a box is emptied, since its points may belong in another box.
  if (last?.type === 'move' && last.move.type === 'erase')
    return { ...carriedOver(last.cursor), mending: true, seat: last.move.seat, box: last.move.box };
  const box =
    last?.type === 'undo' && last.move.type === 'write' ? last.move.box : startingBox(view);
  return {
    ...carriedOver(last?.cursor),
    box,
    followsHint: true,
    justEntered: last?.type === 'move',
  };
}

/** After a hint to roll again, Enter keeps the hint's dice until a box is chosen by hand. */
export const enterKeeps = ({ followsHint, advice }: PadCursor): boolean =>
  Boolean(followsHint) && typeof advice === 'object' && !advisedBox(advice);

/**
 * The rolls left after the dice on screen, unless the player has said otherwise. A turn's first
 * dice count as its last roll, and dice typed after them as the next roll.
 */
export function rollsLeftAt(view: View, { faces, rollsLeft }: PadCursor): number {
  if (view.dice.length === 0) return rollsLeft ?? 0;
  return rollsLeft ?? Math.max(0, view.rollsLeft - Number(faces !== undefined));
}

/**
 * The score that typed points mean, if any. The number may include the Yahtzee bonus. Points that
 * only five alike can score earn that bonus anyway.
 */
export function typedScore(card: Scorecard, box: BoxId, typed: TypedPoints): BoxScore | undefined {
  const number = typed.digits ? addUp(typed.digits) : undefined;
  const entries = possibleScores(card, box).filter(({ bonus }) => bonus > 0 || !typed.bonus);
  return entries.find(({ points, bonus }) => number === points || number === points + bonus);
}

/** The card that typed points are scored on: for a mend, the card as it was at the time. */
export function cardFor(view: PadView, { mending }: PadCursor, box: BoxId): Scorecard {
  const place = mending ? mendPlace(view, view.seat, box) : undefined;
  return place === undefined ? view.card : cardBefore(view, view.seat, place);
}

/** The move that gives a box of the seat in view the points that are typed, possible or not. */
export function pointsMove(
  view: PadView,
  cursor: PadCursor,
  box: BoxId,
  typed: TypedPoints,
): Extract<PadMove, { type: 'mend' | 'score' }> {
  const entry = typedScore(cardFor(view, cursor, box), box, typed);
  const points = {
    box,
    points: entry?.points ?? addUp(typed.digits),
    bonus: entry ? entry.bonus > 0 : typed.bonus,
  };
  return cursor.mending && mendPlace(view, view.seat, box) !== undefined
    ? { type: 'mend', seat: view.seat, ...points }
    : { type: 'score', ...points, seat: namedSeat(view, view.seat) };
}

export const NO_POINTS: TypedPoints = { digits: '', bonus: false };

/** What a box with a fixed score pays when it is made, with any premium for being served. */
export function madePoints(view: View, cursor: PadCursor, box: BoxId): number | undefined {
  const { pays, served = 0 } = boxRule(view.rulesId, box);
  if (typeof pays !== 'number') return undefined;
  return pays + (isServed(view.rulesId, rollsLeftAt(view, cursor)) ? served : 0);
}
