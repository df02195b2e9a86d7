import type { GameWords, InLanguage } from './language.ts';
import type { OptionSpecs, Options } from './options.ts';
import type { Fields } from './own-rules.ts';
import type { Level } from './players.ts';

/** Everything that is fixed before a game's first move. */
export interface GameConfig<Own extends Options = Options> {
  readonly options: Own;
  readonly seats: number;
  readonly seed: string;
  /** The save format that the game began in. It keeps that format's rules to its end. */
  readonly version: number;
}

/** What the records add up besides the score, such as a box's points or the cuts made. */
export type Feats = Readonly<Record<string, number>>;

/** How a game stands. `winners` lists seats, and every other list has one item for each seat. */
export interface Outcome {
  readonly finished: boolean;
  readonly scores: readonly number[];
  readonly winners: readonly number[];
  readonly target?: number;
  /** How many players finished above each seat. */
  readonly places: readonly number[];
  readonly feats?: readonly Feats[];
  /** True if it was won before the scores were complete, which then count in no mean or best. */
  readonly sudden?: boolean;
  /** The seats that have left a pad. Their scores count in no mean. */
  readonly dropped?: readonly number[];
}

/** What a game's rule for undo is told, besides the state. */
export interface UndoContext<Move> {
  readonly players: readonly string[];
  readonly moves: readonly string[];
  /** The move just made. There is none after an undo, a change of names, or reopening the game. */
  readonly last: { readonly seat: number | undefined; readonly move: Move } | undefined;
  /** How many moves had been made when a seat last changed its name or its player. */
  readonly seatsChangedAt: number;
}

/**
 * An undo that the rules allow: how many moves it removes, and whose it is. With no seat, anyone's.
 */
export interface Undo {
  readonly count: number;
  readonly seat?: number;
}

/**
 * Slow work that is kept between runs, in files under a `subject`. Any of them may be deleted or
 * damaged at any time.
 */
export interface Cache {
  list(subject: string): string[];
  /** Throws if the file isn't there. */
  read(subject: string, name: string): Uint8Array;
  /** False if it couldn't be kept. */
  write(subject: string, name: string, bytes: Uint8Array): boolean;
}

export interface Assets {
  /** Reads a file that ships with the program, or throws. */
  read(name: string): Uint8Array<ArrayBuffer>;
  readonly cache: Cache;
}

/** How much of a coach's study is done, in whole percent, or that it has stopped for want of a disk. */
export type Progress = number | 'notKept';

/** Slow work calls this wherever it can stop cleanly. It throws once nobody wants the answer. */
export type Check = () => void;

/** A game's rules, as everything outside its own folders knows them. */
export interface Game<
  State extends object = object,
  Move = unknown,
  View = unknown,
  Own extends Options = Options,
> {
  readonly name: string;
  /** True for a score pad, which follows a game played with real dice or cards. */
  readonly pad?: boolean;
  readonly words: InLanguage<GameWords>;
  readonly seats: { readonly fewest: number; readonly most: number };
  readonly options: OptionSpecs<Own>;
  /** Settings that change how it is shown, and never how it is played. */
  readonly displayOptions?: OptionSpecs;
  /** The options of the daily challenge, in the one game that has it. */
  readonly daily?: Options;
  readonly bestScore: 'highest' | 'lowest';
  /**
   * The figure of each game's review that a player's page charts. Left out, it is the error rate.
   */
  readonly trend?: 'pointsLost' | 'errorRate';
  /** The rules, as the `rules` option has them, if their scores are kept apart from the game's others. */
  variant?(options: Own): string | undefined;
  /** Two variants share their records if this is the same for both. */
  recordsKey?(variant: string): string;

  /** What a family's own rules may hold, besides their name and their preset's switches. */
  readonly ownFields?: {
    readonly names: readonly string[];
    /** Checks them, and gives them in their proper form. */
    read(fields: Fields, from: string): object;
  };

  start(config: GameConfig<Own>): State;
  /** The next state, or the name of a refusal. */
  play(state: State, move: Move): State | string;
  formatMove(move: Move): string;
  parseMove(text: string): Move | undefined;
  /** Nobody is to move once the game is over, or between two hands. */
  seatToMove(state: State): number | undefined;
  /** The move that deals the next hand, which any player may make. */
  readonly nextHand?: Move;
  /**
   * Whether a move only prepares a decision, as freezing a die does. Of several in a row the
   * record keeps just the last, and a hint stays up through them.
   */
  isPreparation?(move: Move): boolean;
  /** Whether play waits for a first move that is nobody's. The `hard` computer works it out. */
  awaitsSetupMove?(state: State): boolean;
  /** Whether the coach has slow work to do while this is played. That is the worker's `study` job. */
  needsStudy?(view: View): boolean;
  /** On a pad, whose entry a move writes or mends. */
  writesFor?(view: View, move: Move): number | undefined;
  /** Whether a seat is out of a game that the others go on playing. */
  isOut?(state: State, seat: number): boolean;
  /** What may be taken back now, or the name of a refusal. */
  undo?(state: State, context: UndoContext<Move>): Undo | string;
  /**
   * At a hosted table a computer's move ends the chance to undo. So after a move that can be taken
   * back it waits for this many milliseconds, and not only for its usual pause.
   */
  readonly timeToUndo?: number;
  outcome(state: State): Outcome;
  /** What a seat can see, as plain data. With no seat, what everybody can. */
  view(state: State, seat: number | undefined): View;

  /** The computers that can take a seat. A game that has any needs `choose`. */
  readonly levels: readonly Level[];
  /** A computer's move. The same view always gets the same move. */
  choose?(level: Level, view: View, assets: Assets): Move;
}

/** The command that plays a game, such as `dice` or `pad dice`. */
export const commandFor = ({ name, pad }: Pick<Game, 'name' | 'pad'>): string =>
  pad ? `pad ${name}` : name;
