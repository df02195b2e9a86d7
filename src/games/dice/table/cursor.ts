import { best } from '../../../core/lists.ts';
import type { TableView } from '../../../live/table-view.ts';
import type { CoachAnswer } from '../../../store/binding.ts';
import type { LastStep, TableContext } from '../../../store/table/spec.ts';
import type { Advice } from '../coach/advice.ts';
import type { DiceVerdict } from '../coach/judge.ts';
import type { Outlook } from '../coach/outlook.ts';
import type { Move } from '../rules/play.ts';
import type { BoxId } from '../rules/rules.ts';
import type { View } from '../rules/view.ts';

/** A box's number that is being typed, and when its last digit was pressed. */
export interface TypedNumber {
  readonly number: number;
  readonly at: number;
}

export interface Cursor {
  /** The die that the arrows have chosen, by its slot. */
  readonly die?: number;
  /** With no box, the cursor is on the dice. */
  readonly box?: BoxId;
  /** Set if the box was chosen by its number. */
  readonly typed?: TypedNumber;
  readonly advice?: CoachAnswer<Advice>;
  /** The player hasn't chosen a box, so the cursor will go to the one that the hint names. */
  readonly followsHint?: boolean;
  /** In a review: what the coach makes of the move that was played here. */
  readonly verdict?: DiceVerdict;
  /** The latest chances of winning. They stay on screen until newer ones come. */
  readonly outlook?: CoachAnswer<Outlook>;
  /** The outlook is for the dice and cards as they are now. */
  readonly current?: boolean;
  /** The outlook was worked out after the coach had finished studying a family's card. */
  readonly studied?: boolean;
  /** After the challenge: what the coach scores on the same dice. */
  readonly coachScore?: CoachAnswer<number>;
  /** The player has been told that the coach's book is missing. */
  readonly toldOfBook?: boolean;
  /** The player has been told that the hints play for points, since winning is so unlikely. */
  readonly toldOfLongShot?: boolean;
}

export type DiceContext = TableContext<Move, View, Cursor>;

/**
 * The cursor comes onto the card at the box that pays most, so that a hasty Enter wastes little.
 */
export function startingBox({ offers }: View): BoxId | undefined {
  return offers.length > 0 ? best(offers, ({ points }) => points).box : undefined;
}

export function advisedBox(advice: CoachAnswer<Advice>): BoxId | undefined {
  const play = typeof advice === 'object' ? advice.choices[0].play : undefined;
  return play && 'box' in play ? play.box : undefined;
}

/** What stays from one move to the next. */
export const carriedOver = ({ outlook, toldOfBook, toldOfLongShot }: Cursor = {}): Cursor => ({
  outlook,
  toldOfBook,
  toldOfLongShot,
});

export function placeCursor({ view }: TableView<View>, last?: LastStep<Move, Cursor>): Cursor {
  const box = view.rollsLeft === 0 ? startingBox(view) : undefined;
  const fresh = { ...carriedOver(last?.cursor), box, followsHint: box !== undefined };
  if (!last) return fresh;
  const { type, cursor, move } = last;
  if (move.type === 'freeze') return { ...cursor, ...fresh, typed: undefined };
  if (move.type !== 'write') return { ...fresh, die: cursor.die };
  return type === 'undo' ? { ...fresh, box: move.box } : fresh;
}
