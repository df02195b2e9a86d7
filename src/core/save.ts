import type { Replayed } from './record.ts';
import { type Summary, summarize } from './summary.ts';

/** A game and the file that it belongs in. */
export interface Save<State extends object = object, Move = unknown, View = unknown>
  extends Replayed<State, Move, View> {
  readonly file: string;
  /** What the file held when this copy last saw it. A new game has seen none. */
  readonly seen?: Uint8Array;
}

export const summarizeSave = ({ file, game, record, state }: Save): Summary =>
  summarize(file, game, record, game.outcome(state));
