// Who is at a hosted table, and who plays each seat. A token proves a guest's name, and no two
// people at a table share a name, so a seat follows its guest wherever a rematch moves it.

import { identity, indexOfSpelling, isPerson, isSameSpelling } from '../../core/players.ts';

export interface Guest {
  readonly name: string;
  /** Of their token, which isn't kept itself. */
  readonly digest: string;
}

export interface GuestList {
  /** Who has each seat, in the game that is under way or else in the next one. */
  readonly players: readonly string[];
  /** Everyone who can come back by a token, the latest to arrive last. */
  readonly guests: readonly Guest[];
  /** The guests who are connected now. */
  readonly present: readonly string[];
  /** The seats that nobody plays, by their names. A guest may ask for one. */
  readonly free: readonly string[];
  /** The seats that a computer plays whenever their people are away, until they next move. */
  readonly standIns: readonly string[];
}

/** `host` is a person at the host's keyboard, and `asked` a free seat that a guest has asked for. */
export type Role =
  'host' | 'computer' | 'guest' | 'away' | 'standIn' | 'free' | 'asked' | 'watching';

export type NameRefusal = 'blank' | 'computer' | 'taken' | 'full';

/** How many watchers who have gone are remembered. */
const MOST_REMEMBERED = 20;

export const has = (names: readonly string[], name: string): boolean =>
  indexOfSpelling(names, name) >= 0;

const except = (names: readonly string[], name: string): string[] =>
  names.filter((other) => !isSameSpelling(other, name));

export const guestNamed = ({ guests }: GuestList, name: string): Guest | undefined =>
  guests.find((guest) => isSameSpelling(guest.name, name));

export function roleOf(list: GuestList, name: string): Role {
  const { players, present, free, standIns } = list;
  if (!has(players, name)) return 'watching';
  if (!isPerson(name)) return 'computer';
  if (has(standIns, name) && !has(present, name)) return 'standIn';
  if (has(free, name)) return has(present, name) ? 'asked' : 'free';
  if (!guestNamed(list, name)) return 'host';
  return has(present, name) ? 'guest' : 'away';
}

/** The players, and then the watchers who are there. */
export const everyone = ({ players, present }: GuestList): string[] => [
  ...players,
  ...present.filter((name) => !has(players, name)),
];

/** The roles of a person's seat that its person isn't playing. */
export const MISSING: readonly Role[] = ['asked', 'away', 'free', 'standIn'];

export const namesWith = (list: GuestList, ...roles: Role[]): string[] =>
  everyone(list).filter((name) => roles.includes(roleOf(list, name)));

/** A name as it looks, without what a screen doesn't show. */
const asSeen = (name: string): string =>
  identity(name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, ''));

/** Why a newcomer can't have a name, which has been cleaned. */
export function nameRefusal(list: GuestList, name: string): NameRefusal | undefined {
  if (!name) return 'blank';
  if (roleOf(list, name) === 'free') return undefined;
  // A screen shows `cpu:hard` as "CPU hard", so any name that starts with that word could pass.
  if (/^\P{L}*cpu(?!\p{L})/u.test(asSeen(name))) return 'computer';
  return everyone(list).map(asSeen).includes(asSeen(name)) ? 'taken' : undefined;
}

/** The list without a guest, whose token is then worth nothing. */
function forgetting(list: GuestList, name: string): GuestList {
  const guest = guestNamed(list, name);
  const guests = list.guests.filter((other) => other !== guest);
  return { ...list, guests, present: except(list.present, name) };
}

export function arriving(before: GuestList, guest: Guest): GuestList {
  const list = forgetting(before, guest.name);
  const gone = list.guests.filter(({ name }) => !has(everyone(list), name));
  const forgotten = gone.slice(0, -MOST_REMEMBERED);
  return {
    ...list,
    guests: [...list.guests.filter((other) => !forgotten.includes(other)), guest],
    present: [...list.present, guest.name],
  };
}

/** A guest who goes keeps their seat, but not their request for one. */
export const leaving = (list: GuestList, name: string): GuestList =>
  has(list.free, name) ? forgetting(list, name) : { ...list, present: except(list.present, name) };

/** The list with other players. A watcher who has gone gets no seat just by having had its name. */
export function withPlayers(list: GuestList, players: readonly string[]): GuestList {
  const isSeated = (name: string): boolean => has(players, name);
  return {
    ...list,
    players,
    guests: list.guests.filter(({ name }) => has(everyone(list), name) || !isSeated(name)),
    free: list.free.filter(isSeated),
    standIns: list.standIns.filter(isSeated),
  };
}

/** The list for a game under way. A watcher whose name has been put on a seat only asks for it. */
export function withPlayersInGame(list: GuestList, players: readonly string[]): GuestList {
  const asking = players.filter((name) => has(namesWith(list, 'watching'), name));
  return withPlayers({ ...list, free: [...list.free, ...asking] }, players);
}

/** Between games, gives someone the next seat. */
export const seating = (list: GuestList, name: string): GuestList => ({
  ...list,
  players: [...list.players, name],
});

/** Between games, takes someone's seat away. */
export const unseating = (list: GuestList, name: string): GuestList =>
  withPlayers(list, except(list.players, name));

/** The list without a guest. Any seat that was theirs is left free. */
export function freeing(list: GuestList, name: string): GuestList {
  const free = has(list.players, name) ? [...except(list.free, name), name] : list.free;
  return { ...forgetting(endingStandIn(list, name), name), free };
}

/** Gives a free seat to the guest who has asked for it or, if none has, to the host's keyboard. */
export const filling = (list: GuestList, name: string): GuestList => ({
  ...list,
  free: except(list.free, name),
});

export function withStandIn(list: GuestList, name: string, plays: boolean): GuestList {
  return { ...list, standIns: [...except(list.standIns, name), ...(plays ? [name] : [])] };
}

/**
 * Ends the stand-in of a guest who is there. A phone may connect for an instant, so this waits for
 * their own move, or for the game's end.
 */
export const endingStandIn = (list: GuestList, name: string): GuestList =>
  has(list.present, name) ? withStandIn(list, name, false) : list;
