import type { Save } from '../../core/record.ts';
import type { Verdict } from '../../core/verdict.ts';
import type { Settings } from '../../storage/settings.ts';
import type { Words } from '../../text/words.ts';
import type { GameChart } from '../../words/chart.ts';
import type { VerdictWords } from '../../words/verdicts.ts';
import type { Think } from '../../worker/all-jobs.ts';

/** A game's verdict on one decision, ready to be told and shown. */
export interface Ruling<Cursor> extends Verdict {
  /** The chance of winning after the move, where the game knows it. */
  readonly chance?: number;
  words(text: Words, settings: Settings): VerdictWords;
  /** It rests on the move that was played, and has the coach point out the best. */
  readonly cursor: Cursor;
}

/** How a seat's game went, apart from its decisions. */
export interface Luck {
  /** The chance of winning before the first move. */
  readonly opening: number | undefined;
  /** The same sum in the game's own terms: a heading, and figures with their labels. */
  sum?(text: Words): [string, string[][]];
  /** A sentence about that sum, or nothing. */
  aside?(text: Words): string;
}

/** What a game brings to the tutor, the review and practice. */
export interface Critic<State extends object, Move, View, Cursor> {
  /** A verdict would give away a hand to the others at the table. */
  readonly secret: boolean;
  isDecision(view: View, move: Move): boolean;
  round(view: View): number;
  judge(think: Think, view: View, move: Move, signal: AbortSignal): Promise<Ruling<Cursor>>;
  luck(
    think: Think,
    save: Save<State, Move, View>,
    seat: number,
    signal: AbortSignal,
  ): Promise<Luck>;
  /** The chart of a finished game, from the seat's decisions that have been judged so far. */
  course(
    text: Words,
    view: View,
    seat: number,
    decisions: readonly { readonly round: number; readonly ruling?: Ruling<unknown> }[],
  ): GameChart;
}
