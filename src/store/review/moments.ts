import type { Game } from '../../core/game.ts';
import type { Save } from '../../core/record.ts';
import type { MoveVerdict } from '../../core/verdict.ts';
import type { Words } from '../../text/words.ts';
import type { GameChart } from '../../words/chart.ts';
import type { Think } from '../../worker/all-jobs.ts';
import type { Binding } from '../binding.ts';
import type { Screen, ScreenContext, Store, Table } from '../state.ts';
import type { Luck, Ruling } from './critic.ts';

export type Judge = (think: Think, signal: AbortSignal) => Promise<Ruling<unknown>>;

/** A decision that had a choice, in a game that is over. */
export interface Moment {
  /** The place of its move in the record. */
  readonly move: number;
  readonly round: number;
  /** The game as the move found it. */
  readonly position: Save;
  /** The same before any move toward it, such as a freeze. */
  readonly puzzle: Save;
  readonly judge: Judge;
}

/** A position being played again, off the record. */
export interface Trial {
  readonly save: Save;
  readonly cursor: unknown;
}

/** A game's critic, as the screens that serve every game know it. */
export interface Reviewer {
  readonly screen: Screen;
  readonly secret: boolean;
  moments(save: Save, seat: number): Moment[];
  luck(think: Think, save: Save, seat: number, signal: AbortSignal): Promise<Luck>;
  course(
    text: Words,
    save: Save,
    seat: number,
    decisions: readonly { round: number; ruling?: Ruling<unknown> }[],
  ): GameChart;
  /** The cursor that a position starts with. */
  cursor(save: Save): unknown;
  /** The table's keys for making a move, which goes to be judged and not into the game. */
  trialKeys(at: ScreenContext<Trial>, decided: (judge: Judge) => void): Binding[];
}

export interface ReviewedTable extends Table {
  readonly reviewer?: Reviewer;
}

export function reviewerFor(store: Store, game: Game): Reviewer | undefined {
  const tables: readonly ReviewedTable[] = store.getState().tables;
  return tables.find((table) => table.game === game)?.reviewer;
}

export function noteOn({ move }: Moment, { cost, grade, kind }: Ruling<unknown>): MoveVerdict {
  return { move, cost, grade, kind };
}
