import type { Options } from './options.ts';
import { type Grade, isMistake } from './verdict.ts';

/** A rule of thumb that a child can remember. A game lists its own, the weightiest first. */
export interface Principle<Position, Move, Id extends string = string> {
  readonly id: Id;
  /** The moves that it gives here, which are all as good to it. With none, it doesn't apply. */
  moves(position: Position): readonly Move[];
}

/** How the coach's move stands to the principles. */
export interface Teaching<Id extends string = string> {
  /** The first principle that gives the move. */
  readonly follows?: Id;
  /** The first that applies, if it gives another move. */
  readonly breaks?: Id;
}

/** The first principle that applies, with its move. That is all there is to the `pupil` computer. */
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
 * The teaching for a `better` move, as told to someone who `played` another. Only if they followed
 * the principle that it breaks do they need to hear of an exception.
 */
export function teachingAgainst<Id extends string>(
  better: Teaching<Id>,
  played: Teaching<Id>,
): Teaching<Id> {
  if (played.follows && played.follows === better.breaks) return better;
  return better.follows === played.follows ? {} : { follows: better.follows };
}

/** The principle that a mistake broke. One that was made by following another broke none. */
export const principleBroken = <Id extends string>(
  grade: Grade,
  { follows, breaks }: Teaching<Id> = {},
): Id | undefined => (isMistake({ grade }) && !breaks ? follows : undefined);

export interface DrillRequest<Own extends Options = Options> {
  /** The principle's. */
  readonly id: string;
  readonly options: Own;
  readonly seed: string;
}

/** A position of the first seat, in which a principle and the coach agree, and it matters. */
export interface Drill<Move = unknown> {
  readonly state: object;
  /** The answer, after any moves that prepare it. */
  readonly moves: readonly Move[];
  /** A wrong move for the cursor to start on, if its usual place would give the answer away. */
  readonly decoy?: Move;
}
