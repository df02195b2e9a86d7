import type { Game, Outcome } from './game.ts';
import { configOf, type GameRecord, type Mark, marksOf, type Save } from './record.ts';

/** A game's outcome without its feats, which can be had only by replaying it. */
export type Result = Omit<Outcome, 'feats'>;

/** A saved game at a glance. */
export interface Summary {
  readonly file: string;
  readonly game: Game;
  /** The game's `variant`, if it has one. */
  readonly rules?: string;
  readonly finished: boolean;
  readonly players: readonly {
    readonly name: string;
    readonly score: number;
    readonly place: number;
    readonly marks: readonly Mark[];
    /** They left a pad before its end. */
    readonly dropped?: true;
  }[];
  readonly winners: readonly string[];
  readonly target?: number;
  readonly sudden?: boolean;
  readonly marks: readonly Mark[];
  readonly challenge?: string;
  readonly updated: string;
  /**
   * The rules, seed, number of moves and scores as one text, to detect a file that was edited
   * without changing `updated`.
   */
  readonly fingerprint: string;
}

export function summarize(file: string, game: Game, record: GameRecord, result: Result): Summary {
  const { version, players, options, seed, marks, challenge, updated, moves } = record;
  const { finished, scores, places, winners, target, sudden, dropped } = result;
  return {
    file,
    game,
    rules: game.variant?.(configOf(game, record).options),
    finished,
    players: players.map((name, seat) => ({
      name,
      score: scores[seat],
      place: places[seat],
      marks: marksOf(record, seat),
      dropped: dropped?.includes(seat) || undefined,
    })),
    winners: winners.map((seat) => players[seat]),
    target,
    sudden,
    marks,
    challenge,
    updated,
    fingerprint: JSON.stringify([version, options, seed, moves.length, scores]),
  };
}

export const summarizeSave = ({ file, game, record, state }: Save): Summary =>
  summarize(file, game, record, game.outcome(state));
