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
