// Changes to who sits where, in a game that is under way.

import type { Game } from './game.ts';
import { ADD_SEAT, type SeatMove } from './pad.ts';
import { isPerson, seatPlayers } from './players.ts';
import { type GameRecord, marked, marksOf, type Replayed, replay, withMove } from './record.ts';
import { renamedIn } from './series.ts';

/** Who had a seat when the move with this index was made. */
export function playerAt({ players, changes }: GameRecord, seat: number, index: number): string {
  return changes?.find((each) => each.seat === seat && each.after > index)?.was ?? players[seat];
}

/** False for a move that a computer made in a person's seat, which isn't credited to them. */
export const isOwnPlay = (record: GameRecord, seat: number, index: number): boolean =>
  !isPerson(record.players[seat]) || isPerson(playerAt(record, seat, index));

export const hadComputer = (record: GameRecord, seat: number): boolean =>
  isPerson(record.players[seat]) && marksOf(record, seat).includes('computer');

/** The last person to have had a seat, if any has. */
export function lastPersonIn(
  { players, changes = [] }: GameRecord,
  seat: number,
): string | undefined {
  const earlier = changes.filter((each) => each.seat === seat).map(({ was }) => was);
  return [...earlier, players[seat]].findLast(isPerson);
}

/** The computer that plays for someone who is away from a hosted table. */
export const STAND_IN = 'cpu:normal';

/**
 * Notes that the record's last move was made by a stand-in. The seat keeps its person's name, so
 * the game counts for them however it ends.
 */
export function byStandIn(record: GameRecord, seat: number): GameRecord {
  const { players, moves, changes = [] } = record;
  const last = changes.findLast((each) => each.seat === seat);
  const goesOn = last?.was === STAND_IN && last.after >= moves.length - 1;
  const earlier = goesOn
    ? changes.filter((each) => each !== last)
    : [...changes, { after: moves.length - 1, seat, was: players[seat] }];
  const handedBack = { after: moves.length, seat, was: STAND_IN };
  return marked({ ...record, changes: [...earlier, handedBack] }, 'computer', seat);
}

/** The `wanted` names, by seat. A changed name that duplicates another gets a number. */
export function numbered(before: readonly string[], wanted: readonly string[]): string[] {
  const stays = (player: string, seat: number): boolean => player === before[seat];
  const staying = wanted.filter(stays);
  const arriving = wanted.filter((player, seat) => !stays(player, seat));
  const names = seatPlayers([...staying, ...arriving], String).slice(staying.length);
  return wanted.map((player, seat) => (stays(player, seat) ? player : (names.shift() ?? player)));
}

/** Renames the players. No seat changes hands, so nothing is added to `changes`. */
export function withPlayersRenamed(record: GameRecord, players: readonly string[]): GameRecord {
  return {
    ...record,
    players,
    series: record.series && renamedIn(record.series, record.players, players),
  };
}

function renamed(record: GameRecord, wanted: readonly string[]): GameRecord {
  const players = numbered(record.players, wanted);
  const after = record.moves.length;
  const changes = [
    ...(record.changes ?? []),
    ...record.players.flatMap((was, seat) => (was === players[seat] ? [] : { after, seat, was })),
  ];
  const hasJoined = players.length > record.players.length;
  const seatMarks = players.map((_, seat) =>
    seat < record.players.length ? marksOf(record, seat) : [],
  );
  return {
    ...withPlayersRenamed(record, players),
    changes: changes.length > 0 ? changes : undefined,
    seatMarks: hasJoined && record.marks.length > 0 ? seatMarks : record.seatMarks,
  };
}

/** Marks each person's seat in which a computer has made a move. */
function withComputerMarks(game: Game, record: GameRecord): GameRecord {
  const played = new Set<number>();
  replay(game, record, (state, _, index) => {
    const seat = game.seatToMove(state);
    if (seat !== undefined && !isPerson(playerAt(record, seat, index))) played.add(seat);
  });
  return [...played]
    .filter((seat) => isPerson(record.players[seat]))
    .reduce((next, seat) => marked(next, 'computer', seat), record);
}

/** Who is to have the seats. On a pad there may be more than before, and some may be `dropped`. */
export interface Seating {
  readonly players: readonly string[];
  readonly dropped?: readonly number[];
}

function seatMoves(
  { game, record, state }: Replayed,
  { players, dropped = [] }: Seating,
): SeatMove[] {
  const before = game.outcome(state).dropped ?? [];
  return [
    ...players.slice(record.players.length).map(() => ADD_SEAT),
    ...before.flatMap((seat): SeatMove | [] =>
      dropped.includes(seat) ? [] : { type: 'return', seat },
    ),
    ...dropped.flatMap((seat): SeatMove | [] =>
      before.includes(seat) ? [] : { type: 'drop', seat },
    ),
  ];
}

/** The game with a new seating, or the name of a refusal. */
export function reseated(played: Replayed, seating: Seating): Replayed | string {
  const { game } = played;
  const { length } = seating.players;
  const moves = seatMoves(played, seating);
  const fits = length >= played.record.players.length && length <= game.seats.most;
  if (!fits || (moves.length > 0 && !game.pad)) return 'betweenGames';
  let { state } = played;
  let record = renamed(played.record, seating.players);
  for (const move of moves) {
    const next = game.play(state, move);
    if (typeof next === 'string') return next;
    [state, record] = [next, withMove(game, record, move)];
  }
  return { game, state, record: withComputerMarks(game, record) };
}
