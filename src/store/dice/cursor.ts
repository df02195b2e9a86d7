import type { Save } from '../../core/save.ts';
import type { Advice } from '../../dice/coach.ts';
import type { Verdict } from '../../dice/judge.ts';
import type { Move } from '../../dice/moves.ts';
import type { Outlook } from '../../dice/outlook.ts';
import type { Box } from '../../dice/rule-sets.ts';
import type { Table } from '../../dice/rules.ts';
import { type View, viewBoard } from '../../dice/view.ts';
import type { Thought } from '../binding.ts';
import type { AtTable } from '../table/spec.ts';
import type { Typed } from './box-number.ts';

export interface Cursor {
  /** The slot that the arrows have chosen. */
  readonly die?: number;
  /** With none, the cursor is on the dice. */
  readonly box?: Box;
  /** The box was chosen by its number. */
  readonly typed?: Typed;
  readonly advice?: Thought<Advice>;
  /** The player has chosen nothing, so the cursor goes to the box that the advice will name. */
  readonly followsHint?: boolean;
  /** In a review: what the coach makes of the move that was played here. */
  readonly verdict?: Verdict;
  /** The last that was worked out. It stays on the table until the next one comes. */
  readonly outlook?: Thought<Outlook>;
  /** The outlook is of the dice and cards as they lie now. */
  readonly current?: boolean;
  /** A move has been made since the game was opened. */
  readonly played?: boolean;
  readonly toldOfBook?: boolean;
}

export type AtDice = AtTable<Table, Move, View, Cursor>;

/** Where the cursor comes onto the card. The box that pays most would pass for advice. */
export const firstBox = ({ offers }: View): Box | undefined => offers[0]?.box;

export function advisedBox(advice: Thought<Advice>): Box | undefined {
  const play = typeof advice === 'object' ? advice.choices[0].play : undefined;
  return play && 'box' in play ? play.box : undefined;
}

export function placeCursor(
  { state }: Save<Table, Move, View>,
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
