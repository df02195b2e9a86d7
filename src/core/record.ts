import type { Assets, Game, GameConfig } from './game.ts';
import { applies, filledIn, type Options } from './options.ts';
import { countAddedSeats } from './pad.ts';
import { levelOf } from './players.ts';
import type { Series } from './series.ts';

/**
 * A mark notes that a seat had help: a hint, an undo, a chosen seed, or a computer playing for it.
 * A marked seat is kept out of the best scores.
 */
export const MARKS = ['hint', 'undo', 'seed', 'computer'] as const;

export type Mark = (typeof MARKS)[number];

export const FORMAT_VERSION = 2;

/** Says that a seat changed its name or its player, `after` so many moves. */
interface SeatChange {
  readonly after: number;
  readonly seat: number;
  readonly was: string;
}

/** A game is its record. Everything on the table follows from replaying the moves. */
export interface GameRecord {
  readonly version: number;
  readonly game: string;
  readonly pad?: boolean;
  readonly players: readonly string[];
  readonly options: Options;
  readonly seed: string;
  /** The marks of all the seats together. */
  readonly marks: readonly Mark[];
  /** Each seat's own marks. Left out, every seat has them all. */
  readonly seatMarks?: readonly (readonly Mark[])[];
  /** The date, if this is its player's first attempt at that day's challenge. */
  readonly challenge?: string;
  /** The games that led to this one by rematches. */
  readonly series?: Series;
  readonly changes?: readonly SeatChange[];
  /** By seat, how its player has arranged the cards of this hand. The rules never read it. */
  readonly orders?: readonly (readonly number[])[];
  /**
   * Seats that a guest has played. Their cards stay hidden at this keyboard until someone lifts the
   * curtain (the screen that hides a hand between two players' turns).
   */
  readonly curtainedSeats?: readonly number[];
  /**
   * Each seat's colour and symbol, as a number, set by a hosted table. Left out, they follow the
   * order in which players joined the series.
   */
  readonly badges?: readonly number[];
  /** When it was last played, in ISO 8601. */
  readonly updated: string;
  readonly moves: readonly string[];
}

/** A record, with its game and the state that its moves lead to. */
export interface Replayed<State extends object = object, Move = unknown, View = unknown> {
  readonly game: Game<State, Move, View>;
  readonly record: GameRecord;
  readonly state: State;
}

export function isOf<State extends object, Move, View>(
  played: Replayed,
  game: Game<State, Move, View>,
): played is Replayed<State, Move, View> {
  return played.game === game;
}

type Setup = Pick<GameRecord, 'players' | 'options' | 'seed'>;

export function newRecord(game: Game, setup: Setup, updated: string): GameRecord {
  const { name, pad } = game;
  const options = Object.fromEntries(
    Object.entries(setup.options).filter(([key]) => applies(game.options, setup.options, key)),
  );
  const chosen = { ...setup, options };
  return { version: FORMAT_VERSION, game: name, pad, marks: [], ...chosen, updated, moves: [] };
}

export function marksOf({ marks, seatMarks }: GameRecord, seat: number): readonly Mark[] {
  return seatMarks?.[seat] ?? marks;
}

/** The record with a mark on one seat or, with no `seat`, on all. */
export function marked(record: GameRecord, mark: Mark, seat?: number): GameRecord {
  const added = (marks: readonly Mark[]): Mark[] => [...new Set([...marks, mark])];
  const marks = added(record.marks);
  const seatMarks = record.players.map((_, each) =>
    each === (seat ?? each) ? added(marksOf(record, each)) : marksOf(record, each),
  );
  const areAlike = seatMarks.every(({ length }) => length === marks.length);
  return { ...record, marks, seatMarks: areAlike ? undefined : seatMarks };
}

/** The record after a move. Of two preparations in a row, only the later is kept. */
export function withMove<Move>(
  game: Game<object, Move>,
  record: GameRecord,
  move: Move,
): GameRecord {
  const previous = game.parseMove(record.moves.at(-1) ?? '');
  const replaces = previous && game.isPreparation?.(previous) && game.isPreparation(move);
  const earlier = replaces ? record.moves.slice(0, -1) : record.moves;
  return { ...record, moves: [...earlier, game.formatMove(move)] };
}

/** The record without its last `count` moves, and without any player whom those moves added. */
export function withoutMoves(record: GameRecord, count: number): GameRecord {
  const { players, moves } = record;
  const staying = players.length - countAddedSeats(moves.slice(-count));
  return { ...record, players: players.slice(0, staying), moves: moves.slice(0, -count) };
}

/**
 * The record for a copy of a game, which two windows have both played. A copy doesn't count as the
 * attempt at a challenge.
 */
export function asCopy(record: GameRecord): GameRecord {
  return record.challenge ? marked({ ...record, challenge: undefined }, 'seed') : record;
}

export class IllegalMove extends Error {
  constructor(readonly number: number) {
    super(`Move ${number} is illegal`);
  }
}

/** The seats that a game began with, before anyone joined its pad. */
export const firstSeats = ({ pad, players, moves }: GameRecord): number =>
  players.length - (pad ? countAddedSeats(moves) : 0);

export function configOf(game: Game, record: GameRecord): GameConfig {
  const { options, seed, version } = record;
  return { options: filledIn(game.options, options), seats: firstSeats(record), seed, version };
}

/**
 * Plays a record's moves from the start, and throws at an illegal one. `visit` is shown each move,
 * with the state that it was made in.
 */
export function replay<State extends object, Move, View>(
  game: Game<State, Move, View>,
  record: GameRecord,
  visit?: (state: State, move: Move, index: number) => void,
): Replayed<State, Move, View> {
  let state = game.start(configOf(game, record));
  record.moves.forEach((text, index) => {
    const move = game.parseMove(text);
    const next = move && game.play(state, move);
    if (!move || !next || typeof next === 'string') throw new IllegalMove(index + 1);
    visit?.(state, move, index);
    state = next;
  });
  return { game, record, state };
}

/** A game and the file that it belongs in. */
export interface Save<State extends object = object, Move = unknown, View = unknown>
  extends Replayed<State, Move, View> {
  readonly file: string;
  /**
   * The file's bytes when this process last read or wrote it, to tell if another has changed it
   * since. A new game has none.
   */
  readonly seen?: Uint8Array;
}

/** Plays a record to its end, with a computer in every seat. */
export function playThrough<State extends object, Move, View>(
  game: Game<State, Move, View>,
  record: GameRecord,
  assets: Assets,
): Replayed<State, Move, View> {
  const levels = record.players.map(levelOf);
  const moves = [...record.moves];
  let { state } = replay(game, record);
  for (;;) {
    const seat = game.seatToMove(state);
    const level = seat === undefined ? undefined : levels[seat];
    if (!level && game.outcome(state).finished) break;
    const move = level ? game.choose?.(level, game.view(state, seat), assets) : game.nextHand;
    const next = move ? game.play(state, move) : 'noMove';
    if (!move || typeof next === 'string') throw new Error(`A computer was refused: ${next}`);
    moves.push(game.formatMove(move));
    state = next;
  }
  return { game, record: { ...record, moves }, state };
}

/** A save's file, without its folder. */
export const fileName = (file: string): string => file.replace(/^.*[\\/]/s, '');
