// What a game gives to `defineTable`, and what its keys and components get in return.

import type { Placing } from '../../core/challenge.ts';
import type { Game } from '../../core/game.ts';
import type { Options } from '../../core/options.ts';
import type { Verdict } from '../../core/verdict.ts';
import type { TableView } from '../../live/table-view.ts';
import type { Words } from '../../words/words.ts';
import type { Binding, Chore } from '../binding.ts';
import type { LessonSpec } from '../lessons/lesson.ts';
import type { Judge } from '../review/judge.ts';
import type { Animation, GameTable, PageSpec, Store } from '../state.ts';
import type { TextField } from '../text-field.ts';
import type { Guide } from './guide.ts';

/** What a table's component draws and narrates. */
export interface TableProps<View, Cursor> {
  readonly table: TableView<View>;
  readonly cursor: Cursor;
  /** The seat to move is one that this screen plays. */
  readonly ownTurn: boolean;
  /** A hint has been asked for, or hints are always on. */
  readonly hinting: boolean;
  /** H has been pressed again, for the other moves and what they cost. */
  readonly comparing?: boolean;
  /**
   * What the coach says unasked: why it would have played the last move otherwise, or a guide's
   * tip.
   */
  readonly tutor?: string;
  /** In a lesson, what the coach says in place of a hint or a verdict. */
  readonly lesson?: string;
  /** The player's place in the day's challenge, once their attempt is finished. */
  readonly placing?: Placing;
  /** The position is from a review, a retry or a lesson, and not from a live game. */
  readonly past?: boolean;
  /** Every seat's view, when a review is showing all the hands. */
  readonly allViews?: readonly View[];
}

/** What a table's keys and chores are handed. */
export interface TableContext<Move, View, Cursor> extends TableProps<View, Cursor> {
  readonly store: Store;
  readonly text: Words;
  /** Changes the cursor. */
  set(changes: Partial<Cursor>): void;
  /** Makes a move, or shows why it is refused. */
  play(move: Move): void;
  /** Why a move would be refused. */
  refusal(move: Move): string | false;
  /** What everybody can see. It stays up to date, for a screen that opens over the table. */
  publicView(): TableView<View>;
  /** This and the fields below exist only in a live game, and not in a review or a lesson. */
  readonly rematch?: (options: Options) => void;
  /** Puts the viewer's cards in this order. */
  readonly arrange?: (order: readonly number[]) => void;
  /** Call on revealing the hand of the seat to move. It takes the seat out of `curtainedSeats`. */
  readonly takeOver?: () => void;

  /** Has the computers finish the game. Defined only once every person is out of it. */
  readonly playOut?: () => void;
  readonly undo?: { readonly refusal: string | false; run(): void };
  readonly hint?: { readonly asked: boolean; ask(): void };
}

/** A move that has just been made, or taken back, with the cursor as it was before. */
export interface LastStep<Move, Cursor> {
  readonly type: 'move' | 'undo';
  readonly seat: number | undefined;
  readonly move: Move;
  readonly cursor: Cursor;
}

export interface TableSpec<Move, View, Cursor, OwnVerdict extends Verdict = Verdict>
  extends Pick<GameTable, 'refusals' | 'help' | 'notes' | 'findFigures' | 'editor'> {
  readonly game: Game<object, Move, View>;
  /** The cursor after the `last` step or, with none, in a game that has just been opened. */
  cursor(table: TableView<View>, last?: LastStep<Move, Cursor>): Cursor;
  keys(context: TableContext<Move, View, Cursor>): Binding[];
  /** Which of the screen's seats to show the view of. The default is the `actingSeat`. */
  viewer?(table: TableView<View>, cursor: Cursor): number | undefined;
  /**
   * True while the table still shows the last move. Until then the keys and the status must not
   * give away its outcome, such as the end of the game.
   */
  holdsLastMove?(cursor: Cursor): boolean;
  textField?(context: TableContext<Move, View, Cursor>): TextField | undefined;
  chores?(context: TableContext<Move, View, Cursor>): Chore[];
  /** Whether the coach has anything to say now. A game with no hints leaves it out. */
  hasHint?(props: TableProps<View, Cursor>): boolean;
  /**
   * The keys that start a person's turn, such as the one that rolls. Pressed in a computer's turn,
   * they hurry the computer and then run when the person's turn comes.
   */
  readonly turnStartKeys?: readonly string[];
  animation?(view: View, move: Move): Animation['name'] | undefined;
  /** With this, the game can be played on a guest's page. */
  readonly page?: Omit<PageSpec<Move, View>, 'judge'>;
  /** With this the game has a tutor, a review and practice. */
  readonly judge?: Judge<Move, View, Cursor, OwnVerdict>;
  readonly guide?: Guide<View>;
  /** Lessons work only if there is a `judge` too. */
  readonly lessons?: LessonSpec<Move, View>;
}
