import type { Options } from './options.ts';
import { type Grade, isMistake } from './verdict.ts';

/** A rule of thumb that a child can remember. A game lists its principles by priority. */
export interface Principle<Position, Move, Id extends string = string> {
  readonly id: Id;
  /** The moves that the principle recommends, all equally. Empty if it doesn't apply here. */
  moves(position: Position): readonly Move[];
}

/** Which principles a move follows and breaks. */
export interface Teaching<Id extends string = string> {
  /** The first principle that recommends the move. */
  readonly follows?: Id;
  /** The first principle that applies, if it recommends a different move. */
  readonly breaks?: Id;
}

/** The first principle that applies, with its move. The `pupil` computer plays this move. */
export function firstToApply<Position, Move, Id extends string>(
  principles: readonly Principle<Position, Move, Id>[],
  position: Position,
): { id: Id; move: Move } | undefined {
  for (const { id, moves } of principles) {
    const [move] = moves(position);
    if (move) return { id, move };
  }
  return undefined;
}

export function teachingOf<Position, Move, Id extends string>(
  principles: readonly Principle<Position, Move, Id>[],
  position: Position,
  isTheMove: (move: Move) => boolean,
): Teaching<Id> {
  const first = firstToApply(principles, position)?.id;
  const follows = principles.find(({ moves }) => moves(position).some(isTheMove))?.id;
  return { follows, breaks: first === follows ? undefined : first };
}

/**
 * Which principles to cite when recommending a `better` move to someone who `played` another. The
 * principle that the better move breaks is cited only if the player was following it.
 */
export function teachingAgainst<Id extends string>(
  better: Teaching<Id>,
  played: Teaching<Id>,
): Teaching<Id> {
  if (played.follows && played.follows === better.breaks) return better;
  return better.follows === played.follows ? {} : { follows: better.follows };
}

/**
 * The principle to blame for a mistake: the one that the better move follows. None is blamed if the
 * better move is itself an exception to a principle.
 */
export const principleBroken = <Id extends string>(
  grade: Grade,
  { follows, breaks }: Teaching<Id> = {},
): Id | undefined => (isMistake({ grade }) && !breaks ? follows : undefined);

export interface DrillRequest<Own extends Options = Options> {
  /** The id of the principle to drill. */
  readonly id: string;
  readonly options: Own;
  readonly seed: string;
}

/** A position for seat 0 to solve, where a principle gives the coach's move by a clear margin. */
export interface Drill<Move = unknown> {
  readonly state: object;
  /** The answer, after any moves that prepare it. */
  readonly moves: readonly Move[];
  /** A wrong move for the cursor to start on, if its usual place would give the answer away. */
  readonly decoy?: Move;
}
