import type { Save } from '../../../core/record.ts';
import type { TableContext } from '../../../store/table/spec.ts';
import type { Dice } from '../rules/dice.ts';
import type { Board } from '../rules/play.ts';
import type { BoxId } from '../rules/rule-sets.ts';
import type { BoxScore, Scorecard } from '../rules/scorecard.ts';
import { type View, viewBoard } from '../rules/view.ts';
import { advisedBox, type Cursor, firstBox } from '../table/cursor.ts';
import type { PadMove } from './rules.ts';
import { possibleScores } from './rules.ts';

/** A box's points in the typing. */
export interface TypedPoints {
  readonly digits: string;
  readonly bonus: boolean;
}

export interface PadCursor extends Cursor {
  /** The dice in the typing, with 0 for one that is still blank. */
  readonly faces?: Dice;
  /** Of the dice in the typing, once it has been said. */
  readonly rollsLeft?: number;
  readonly points?: TypedPoints;
  /** The digits that have come in a row on the card, and when the first did. */
  readonly row?: { readonly digits: Dice; readonly at: number };
}

export type PadContext = TableContext<Board, PadMove, View, PadCursor>;

/** Whatever was half typed. */
export const CLEARED = {
  box: undefined,
  die: undefined,
  faces: undefined,
  followsHint: false,
  points: undefined,
  row: undefined,
  typed: undefined,
};

export function placeCursor(
  { state }: Save<Board, PadMove, View>,
  last?: { cursor: PadCursor },
): PadCursor {
  const { outlook, toldOfBook } = last?.cursor ?? {};
  return {
    box: firstBox(viewBoard(state)),
    followsHint: true,
    played: last !== undefined,
    outlook,
    toldOfBook,
  };
}

/** After a hint to roll again, Enter keeps the hint's dice until a box is chosen by hand. */
export const enterKeeps = ({ followsHint, advice }: PadCursor): boolean =>
  Boolean(followsHint) && typeof advice === 'object' && !advisedBox(advice);

/** Dice are taken for a turn's last unless someone says otherwise, and new ones for its next roll. */
export function rollsLeftAt(view: View, { faces, rollsLeft }: PadCursor): number {
  if (view.dice.length === 0) return rollsLeft ?? 0;
  return rollsLeft ?? Math.max(0, view.rollsLeft - Number(faces !== undefined));
}

/** What typed points stand for. They may include the bonus, and bring it if only five alike pay them. */
export function typedScore(card: Scorecard, box: BoxId, typed: TypedPoints): BoxScore | undefined {
  const number = Number.parseInt(typed.digits, 10);
  const entries = possibleScores(card, box).filter(({ bonus }) => bonus > 0 || !typed.bonus);
  return entries.find(({ points, bonus }) => number === points || number === points + bonus);
}
