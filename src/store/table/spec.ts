import type { Game } from '../../core/game.ts';
import type { Save } from '../../core/record.ts';
import type { Series } from '../../core/series.ts';
import type { Words } from '../../text/words.ts';
import type { Binding, Chore } from '../binding.ts';
import type { Critic } from '../review/critic.ts';
import type { Animation, ScreenContext, Table, TypedEntry } from '../state.ts';

/** All that components and the narrator are told of a game. It holds nothing hidden, and no seed. */
export interface TableView<View> {
  readonly view: View;
  readonly players: readonly string[];
  /** Each seat's colour and mark, by number. A player keeps theirs through a series. */
  readonly badges: readonly number[];
  /** The seat whose view it is. */
  readonly viewer: number | undefined;
  /** It is a position in a review, and not the game as it stands. */
  readonly past?: boolean;
  /** Every seat's view, once a review has turned the hands over. */
  readonly views?: readonly View[];
  readonly toMove: number | undefined;
  readonly computersTurn: boolean;
  readonly finished: boolean;
  /** A hint has been asked for, or the coach is on. */
  readonly hinting: boolean;
  readonly challenge: string | undefined;
  /** It is kept out of the best scores. */
  readonly marked: boolean;
  /** After a rematch: the games before this one, and this one too once it is finished. */
  readonly series: Series | undefined;
}

/** What a table's keys are handed. Its `local` is the cursor. */
export interface TableContext<State extends object, Move, View, Cursor>
  extends ScreenContext<Cursor> {
  readonly save: Save<State, Move, View>;
  readonly sight: TableView<View>;
  /** Names the position, for the ids of chores. */
  readonly position: string;
  /** Makes a move and saves it, or says why it is refused. */
  play(move: Move): void;
  /** Why a move would be refused. */
  refusal(move: Move): string | false;
  /** Takes back so many of the record's moves. */
  takeBack(moves: number, cursor?: Partial<Cursor>): void;
}

/** What is particular to one game's screen. */
export interface TableSpec<State extends object, Move, View, Cursor>
  extends Pick<Table, 'help' | 'notes'> {
  readonly name: string;
  readonly game: Game<State, Move, View>;
  /** The cursor as a move leaves it or, with no `last`, as opening the game finds it. */
  cursor(save: Save<State, Move, View>, last?: { cursor: Cursor; move: Move }): Cursor;
  /** The seat whose view is on screen. Left out, it is the seat to move. */
  viewer?(save: Save<State, Move, View>, cursor: Cursor): number | undefined;
  refusals(text: Words): Readonly<Record<string, string>>;
  keys(at: TableContext<State, Move, View, Cursor>): Binding[];
  entry?(at: TableContext<State, Move, View, Cursor>): TypedEntry | undefined;
  chores?(at: TableContext<State, Move, View, Cursor>): Chore[];
  /** Whether a hint would be on screen now, if one were wanted. */
  advisable(at: TableContext<State, Move, View, Cursor>): boolean;
  /** The keys that open a person's turn. Pressed early, they skip ahead and then still count. */
  readonly openers?: readonly string[];
  /** Whether a move stands in for the one before it in the record, which is then the same game. */
  replaces?(move: Move, previous: string): boolean;
  readonly critic?: Critic<State, Move, View, Cursor>;
  animation?(state: State, move: Move): Animation['name'] | undefined;
}
