import type { Save } from '../../../core/record.ts';
import type { CoachAnswer } from '../../../store/binding.ts';
import type { TableContext } from '../../../store/table/spec.ts';
import type { Advice } from '../coach/advice.ts';
import type { DiceVerdict } from '../coach/judge.ts';
import type { Outlook } from '../coach/outlook.ts';
import type { Move, SeededBoard } from '../rules/play.ts';
import type { BoxId } from '../rules/rule-sets.ts';
import { type View, viewBoard } from '../rules/view.ts';

/** Two digits make one number if they come within this many milliseconds. */
const JOIN = 1500;

/** A number typed on the card, and when its last digit was pressed. */
export interface TypedNumber {
  readonly number: number;
  readonly at: number;
}

/** What a digit makes of the number before it, on a card of so many `boxes`. */
export function withDigit(
  before: TypedNumber | undefined,
  digit: number,
  at: number,
  boxes: number,
): TypedNumber {
  const joins = before?.number === 1 && at - before.at <= JOIN && 10 + digit <= boxes;
  return { number: joins ? 10 + digit : digit, at };
}

export interface Cursor {
  /** The slot that the arrows have chosen. */
  readonly die?: number;
  /** With none, the cursor is on the dice. */
  readonly box?: BoxId;
  /** The box was chosen by its number. */
  readonly typed?: TypedNumber;
  readonly advice?: CoachAnswer<Advice>;
  /** The player has chosen nothing, so the cursor goes to the box that the advice will name. */
  readonly followsHint?: boolean;
  /** In a review: what the coach makes of the move that was played here. */
  readonly verdict?: DiceVerdict;
  /** The last that was worked out. It stays on the table until the next one comes. */
  readonly outlook?: CoachAnswer<Outlook>;
  /** The outlook is of the dice and cards as they lie now. */
  readonly current?: boolean;
  /** A move has been made since the game was opened. */
  readonly played?: boolean;
  readonly toldOfBook?: boolean;
}

export type DiceContext = TableContext<SeededBoard, Move, View, Cursor>;

/** Where the cursor comes onto the card. The box that pays most would pass for advice. */
export const firstBox = ({ offers }: View): BoxId | undefined => offers[0]?.box;

export function advisedBox(advice: CoachAnswer<Advice>): BoxId | undefined {
  const play = typeof advice === 'object' ? advice.choices[0].play : undefined;
  return play && 'box' in play ? play.box : undefined;
}

export function placeCursor(
  { state }: Save<SeededBoard, Move, View>,
  last?: { cursor: Cursor; move: Move },
): Cursor {
  const box = state.rollsLeft === 0 ? firstBox(viewBoard(state)) : undefined;
  const fresh = { box, followsHint: box !== undefined };
  if (!last) return fresh;
  const { cursor, move } = last;
  if (move.type === 'freeze') return { ...cursor, ...fresh, typed: undefined, played: true };
  const { die, outlook, toldOfBook } = cursor;
  return {
    ...fresh,
    die: move.type === 'roll' ? die : undefined,
    outlook,
    toldOfBook,
    played: true,
  };
}
