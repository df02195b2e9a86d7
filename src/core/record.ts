/** What keeps a game out of the best scores. */
export const MARKS = ['hint', 'undo', 'seed'] as const;
export type Mark = (typeof MARKS)[number];

export const FORMAT_VERSION = 1;

/** A game is its record. Everything on the table follows from replaying the moves. */
export interface GameRecord<Name extends string, Options> {
  readonly version: typeof FORMAT_VERSION;
  readonly game: Name;
  readonly players: readonly string[];
  readonly options: Options;
  readonly seed: string;
  readonly marks: readonly Mark[];
  /** The date, if this is the first attempt at that day's challenge. */
  readonly challenge?: string;
  /** When it was last played, in ISO 8601. */
  readonly updated: string;
  readonly moves: readonly string[];
}

export function marked<Record extends GameRecord<string, unknown>>(
  record: Record,
  mark: Mark,
): Record {
  return record.marks.includes(mark) ? record : { ...record, marks: [...record.marks, mark] };
}

/** A game that has branched off another. Only one attempt at a challenge can be the first. */
export function asCopy<Record extends GameRecord<string, unknown>>(record: Record): Record {
  return record.challenge ? marked({ ...record, challenge: undefined }, 'seed') : record;
}

export class IllegalMove extends Error {
  constructor(readonly number: number) {
    super(`Move ${number} is illegal`);
  }
}

export function replay<State extends object, Move>(
  opening: State,
  moves: readonly string[],
  parseMove: (text: string) => Move | undefined,
  play: (state: State, move: Move) => State | string,
): State {
  return moves.reduce((state, text, index) => {
    const move = parseMove(text);
    const next = move && play(state, move);
    if (!next || typeof next === 'string') throw new IllegalMove(index + 1);
    return next;
  }, opening);
}
