// Who plays each game, and who waits for the next.

import type { Game } from '../../core/game.ts';
import {
  distinctNames,
  indexOfName,
  indexOfSpelling,
  isPerson,
  levelOf,
  seatPlayers,
} from '../../core/players.ts';
import { fileName, type Save } from '../../core/record.ts';
import { withFreeBadges } from '../../core/series.ts';
import { nextPlayers } from '../../live/new-game.ts';
import { withoutGuest } from './arrivals.ts';
import {
  everyone,
  except,
  type GuestList,
  guestNamed,
  has,
  including,
  isHere,
  namesWith,
} from './guest-list.ts';

function withSeats(list: GuestList, players: readonly string[]): GuestList {
  const isSeated = (name: string): boolean => has(players, name);
  return {
    ...list,
    players,
    waiting: list.waiting.filter((name) => !isSeated(name)),
    free: list.free.filter(isSeated),
    standIns: list.standIns.filter(isSeated),
    returned: list.returned.filter(isSeated),
  };
}

/**
 * The list with other players. A departed guest whose name is among them is forgotten, so that they
 * can't come back and take that seat.
 */
export function withPlayers(list: GuestList, players: readonly string[]): GuestList {
  const namesakes = players.filter((name) => guestNamed(list, name) && !has(everyone(list), name));
  return withSeats(namesakes.reduce(withoutGuest, list), players);
}

/** The list for a game that is taken up again. The seat of anyone who has left is free. */
function withSeatsAsBefore(list: GuestList, players: readonly string[]): GuestList {
  const people = list.players.filter((name) => isPerson(name) && !has(list.free, name));
  const waiting = [...people, ...list.waiting];
  const free = players.filter(
    (name) => isPerson(name) && !guestNamed(list, name) && !has(waiting, name),
  );
  return withSeats({ ...list, waiting, free }, players);
}

/** Takes away the seats of some players, who are then the first to get one again. */
export const withSeatsGivenUp = (list: GuestList, names: readonly string[]): GuestList => ({
  ...withSeats(list, names.reduce(except, list.players)),
  waiting: [...names.filter((name) => has(list.players, name)), ...list.waiting],
});

/** Has someone play the next game, or only watch it. A seat is given up only between games. */
export const playingNext = (list: GuestList, name: string, plays: boolean): GuestList => ({
  ...withSeats(list, except(list.players, name)),
  waiting: including(list.waiting, name, plays),
});

export const withStandIn = (list: GuestList, name: string, plays: boolean): GuestList => ({
  ...list,
  standIns: including(list.standIns, name, plays),
  returned: except(list.returned, name),
});

/** Between games, gives any open seats to those who wait. */
export function withSeatsFilled(list: GuestList, { seats }: Game): GuestList {
  const next = namesWith(list, 'waiting').slice(0, Math.max(0, seats.most - list.players.length));
  return next.length > 0 ? withSeats(list, [...list.players, ...next]) : list;
}

/** The players who are away, and won't be dealt in. */
export const leftOut = (list: GuestList): string[] =>
  namesWith(list, 'away').filter((name) => !has(list.dealtIn, name));

/** The list as it would be if the next game were dealt now. */
export const lineUp = (list: GuestList, game: Game): GuestList =>
  withSeatsFilled(withSeatsGivenUp(list, leftOut(list)), game);

/** The players' badges, which go by the order in which they first played tonight. */
export function badgesTonight({ games, players }: GuestList): number[] {
  // A game that is taken up again moves to the end of the list, but its file is named for its start.
  const inOrder = games.toSorted((a, b) => (a.file < b.file ? -1 : 1));
  const names = distinctNames([...inOrder.flatMap((game) => game.players), ...players]);
  const places = players.map((name) => indexOfName(names, name));
  return withFreeBadges(places, players.length);
}

/** How many of the evening's latest games someone has played, with none missed. */
function gamesInARow({ games }: GuestList, name: string): number {
  const finished = games.filter(({ winners }) => winners);
  return finished.length - 1 - finished.findLastIndex(({ players }) => !has(players, name));
}

/**
 * Plans the seats of a new game. If there are too few, computers give way first, and then whoever
 * has played longest. A computer of a level that the game lacks becomes its strongest.
 */
export function withSeatsPlanned(list: GuestList, { seats, levels }: Game): GuestList {
  const all = [
    ...list.players.filter((name) => !has(list.free, name)),
    ...namesWith(list, 'waiting'),
  ];
  const people = all.filter(isPerson).sort((a, b) => gamesInARow(list, a) - gamesInARow(list, b));
  const room = levels.length > 0 ? Math.max(0, seats.most - people.length) : 0;
  const computers = all.filter((name) => !isPerson(name)).slice(0, room);
  const playing = [...people.slice(0, seats.most), ...computers];
  const players = all
    .filter((name) => playing.includes(name))
    .map((name) =>
      levels.includes(levelOf(name) ?? levels[0]) || isPerson(name) ? name : `cpu:${levels.at(-1)}`,
    );
  const gone = list.waiting.filter((name) => !isHere(list, name));
  return withSeats(
    { ...list, waiting: [...people, ...gone], free: [], standIns: [] },
    seatPlayers(players, String, indexOfSpelling),
  );
}

/** Seats a game's players, and makes it the last of the evening's. */
export function withGameOnTable(list: GuestList, { file, record: { players } }: Save): GuestList {
  const name = fileName(file);
  const others = list.games.filter((game) => game.file !== name);
  return {
    ...withSeatsAsBefore({ ...list, standIns: [], returned: [], dealtIn: [] }, players),
    games: [...others, { file: name, players }],
  };
}

/** Updates the list from the current game's save. Once that is over, it seats the next game. */
export function inStepWith(list: GuestList, save: Save): GuestList {
  const { players } = save.record;
  const outcome = save.game.outcome(save.state);
  const winners = outcome.finished ? outcome.winners.map((seat) => players[seat]) : undefined;
  const wasFinished = list.games.at(-1)?.winners !== undefined;
  const noted = {
    ...list,
    games: list.games.with(-1, { file: fileName(save.file), players, winners }),
  };
  if (winners && wasFinished) return noted;
  if (winners) return withSeatsPlanned({ ...noted, players: nextPlayers(save) }, save.game);
  // A game that was finished, and now isn't, has had its last move taken back.
  return wasFinished ? withSeatsAsBefore(noted, players) : withPlayers(noted, players);
}
