import type { Options, OptionTable } from './options.ts';
import type { Level } from './players.ts';

/** All that is settled before a game's first move. */
export interface GameConfig<Own extends Options = Options> {
  readonly options: Own;
  readonly seats: number;
  readonly seed: string;
  /** The format that the game began in. It keeps that release's rules to its end. */
  readonly version: number;
}

/** What the records add up besides the score, such as a box's points or the cuts made. */
export type Feats = Readonly<Record<string, number>>;

/** How a game stands. Its lists go by seat, but for `winners`, which lists seats. */
export interface Outcome {
  readonly finished: boolean;
  readonly scores: readonly number[];
  readonly winners: readonly number[];
  readonly target?: number;
  /** How many finished above each seat. */
  readonly places: readonly number[];
  readonly feats: readonly Feats[];
  /** It was won before the scores were complete, so they count in no mean or best. */
  readonly sudden?: boolean;
}

/** Reads a file that ships with the program, or throws. */
export type Assets = (name: string) => Uint8Array<ArrayBuffer>;

/** A game, as everything outside its own folders knows it. */
export interface Game<
  State extends object = object,
  Move = unknown,
  View = unknown,
  Own extends Options = Options,
> {
  readonly name: string;
  /** It keeps the score of a game played with real dice or cards. */
  readonly pad?: boolean;
  readonly seats: { readonly fewest: number; readonly most: number };
  readonly options: OptionTable<Own>;
  /** Settings that change how it is shown, and never how it is played. */
  readonly displayOptions?: OptionTable;
  /** The options of the daily challenge, in the one game that has it. */
  readonly daily?: Options;
  readonly levels: readonly Level[];
  readonly bestScore: 'highest' | 'lowest';
  /** The name of a rule set whose scores can't be pooled with the game's others. */
  variant?(options: Own): string | undefined;
  start(terms: GameConfig<Own>): State;
  /** The next state, or the name of a refusal. */
  play(state: State, move: Move): State | string;
  formatMove(move: Move): string;
  parseMove(text: string): Move | undefined;
  /** Nobody is to move once the game is over, or while it waits for `between`. */
  seatToMove(state: State): number | undefined;
  /** The move that goes on from a pause in which nobody is to move. */
  readonly nextHand?: Move;
  outcome(state: State): Outcome;
  /** What a seat can see, as plain data. With no seat, what everybody can. */
  view(state: State, seat: number | undefined): View;
  /** A computer's move. The same view always gets the same move. */
  choose(level: Level, view: View, assets: Assets): Move;
}

/** The command that plays a game, which is also its key among the words. */
export const commandFor = ({ name, pad }: Pick<Game, 'name' | 'pad'>): string =>
  pad ? `pad ${name}` : name;
