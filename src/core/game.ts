import type { GameWords, InLanguage } from './language.ts';
import type { OptionSpecs, Options } from './options.ts';
import type { Fields } from './own-rules.ts';
import type { Level } from './players.ts';

/** Everything that is fixed before a game's first move. */
export interface GameConfig<Own extends Options = Options> {
  readonly options: Own;
  readonly seats: number;
  readonly seed: string;
  /** The save format's version when the game began. It is played by that version's rules. */
  readonly version: number;
}

/** A seat's statistics besides its score, such as the points in each box or the cuts made. */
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
  /** True for an instant win, before the scores were complete. They count in no mean or best. */
  readonly sudden?: boolean;
  /** The seats that have left a pad. Their scores count in no mean. */
  readonly dropped?: readonly number[];
}

/** What `Game.undo` is given, besides the state. */
export interface UndoContext<Move> {
  readonly players: readonly string[];
  readonly moves: readonly string[];
  /** The move just made. There is none after an undo, a change of names, or reopening the game. */
  readonly last: { readonly seat: number | undefined; readonly move: Move } | undefined;
  /** How many moves had been made when a seat last changed its name or its player. */
  readonly seatsChangedAt: number;
}

/** An allowed undo: how many moves it removes, and the `seat` that may ask (left out, any). */
export interface Undo {
  readonly count: number;
  readonly seat?: number;
}

/**
 * The results of slow work, kept between runs in files grouped by `subject`. Any file may be
 * deleted or damaged at any time.
 */
export interface Cache {
  list(subject: string): string[];
  /** Throws if the file isn't there. */
  read(subject: string, name: string): Uint8Array;
  /** Returns false if the file couldn't be written. */
  write(subject: string, name: string, bytes: Uint8Array): boolean;
}

export interface Assets {
  /** Reads a file that ships with the program, or throws. */
  read(name: string): Uint8Array<ArrayBuffer>;
  readonly cache: Cache;
}

/**
 * How much of a study (see `needsStudy`) is done, in whole percent. `notKept` means that it has
 * stopped because the cache can't be written.
 */
export type Progress = number | 'notKept';

/** A slow job calls this wherever it can stop cleanly. It throws if the job was cancelled. */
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
  /** Settings that change how the game is shown, and never how it is played. */
  readonly displayOptions?: OptionSpecs;
  /** The options that the daily challenge is played with. Only one game may have this. */
  readonly daily?: Options;
  readonly bestScore: 'highest' | 'lowest';
  /** Which figure from a player's reviews their records chart. The default is `errorRate`. */
  readonly trend?: 'pointsLost' | 'errorRate';
  /**
   * The value of the `rules` option, if those rules get statistics of their own, as Generala does.
   * Otherwise undefined.
   */
  variant?(options: Own): string | undefined;
  /** Two variants share their statistics if this gives the same key for both. */
  recordsKey?(variant: string): string;

  /** The fields that a family's own rules may have, besides `name`, `from` and the switches. */
  readonly ownFields?: {
    readonly names: readonly string[];
    /** Validates and normalizes those fields, or throws. `from` is the preset that they alter. */
    read(fields: Fields, from: string): object;
  };

  start(config: GameConfig<Own>): State;
  /** The next state, or the name of a refusal. */
  play(state: State, move: Move): State | string;
  formatMove(move: Move): string;
  parseMove(text: string): Move | undefined;
  /** Undefined once the game is over, and between two hands. */
  seatToMove(state: State): number | undefined;
  /** The move that deals the next hand, which any player may make. */
  readonly nextHand?: Move;
  /**
   * Whether a move only prepares a decision, as freezing a die does. Of several in a row the
   * record keeps just the last, and a hint stays up through them.
   */
  isPreparation?(move: Move): boolean;
  /**
   * Whether play waits for an opening move that no player makes, such as setting a solo game's
   * target. The `hard` computer is asked for that move.
   */
  awaitsSetupMove?(state: State): boolean;
  /**
   * Whether the coach must precompute something for these rules, such as a family's own score card.
   * If so, the worker's `study` job runs in the background during play.
   */
  needsStudy?(view: View): boolean;
  /** On a pad, the seat whose score a move enters or corrects. */
  writesFor?(view: View, move: Move): number | undefined;
  /** Whether a seat is out of a game that the others go on playing. */
  isOut?(state: State, seat: number): boolean;
  /** What may be taken back now, or the name of a refusal. */
  undo?(state: State, context: UndoContext<Move>): Undo | string;
  /**
   * How many milliseconds a computer at a hosted table waits after a move that can be undone, in
   * place of its usual pause. Once the computer has moved, it is too late to undo.
   */
  readonly timeToUndo?: number;
  outcome(state: State): Outcome;
  /** What a seat can see, as plain data. With no seat, what everybody can see. */
  view(state: State, seat: number | undefined): View;

  /** The computers that can take a seat. A game that has any needs `choose`. */
  readonly levels: readonly Level[];
  /** A computer's move. The same view always gets the same move. */
  choose?(level: Level, view: View, assets: Assets): Move;
}

/** The command that plays a game, such as `dice` or `pad dice`. */
export const commandFor = ({ name, pad }: Pick<Game, 'name' | 'pad'>): string =>
  pad ? `pad ${name}` : name;
