// Who is at a hosted table, and who plays each seat. No two people at a table share a name, so a
// seat follows its person wherever the next game moves it.

import { indexOfSpelling, isPerson, isSameSpelling } from '../../core/players.ts';

export interface Guest {
  readonly name: string;
  /** The public key that their phone or terminal proves itself by. */
  readonly key: string;
  /** A number for that phone or terminal. Guests who share one come and go together. */
  readonly device: number;
  /** If they have changed their name, the one that they joined under. It still brings them back. */
  readonly joinedAs?: string;
  /** Their hand is curtained, since someone who was taken off their device may still hold it. */
  readonly isCurtained?: boolean;
}

/** Someone asks to have the place of the person who has this `name`, on their own device. */
export interface SeatRequest extends Guest {
  /** Set if it is a watcher who asks for a free seat. They keep their own name. */
  readonly watcher?: string;
}

/** A game that has been played at the table, or is under way, or has been set aside. */
export interface PlayedGame {
  /** The name of its save. */
  readonly file: string;
  /** By seat, under the names that they have now. */
  readonly players: readonly string[];
  /** There are none until it is finished. */
  readonly winners?: readonly string[];
}

/** The part of the list that outlasts the host's process. */
export interface StoredList {
  /** Who has each seat, in the game that is under way or else in the next one. */
  readonly players: readonly string[];
  /** Those who are next to play, in order. A guest who is in neither list has chosen to watch. */
  readonly waiting: readonly string[];
  /** Everyone who can come back by their key, the latest to join last. */
  readonly guests: readonly Guest[];
  /** The seats that nobody plays, by their names. */
  readonly free: readonly string[];
  /** The seats that a computer plays until their people take them back. */
  readonly standIns: readonly string[];
  /** The guest whom the host has let lead. */
  readonly leader?: string;
  /** The evening so far. The game that is on the table comes last. */
  readonly games: readonly PlayedGame[];
}

export interface GuestList extends StoredList {
  /** The devices that are connected now. */
  readonly present: readonly number[];
  /**
   * Guests who have reconnected since their stand-in began. A phone may connect for just an
   * instant, so the stand-in is only paused, and ends once they have made a move.
   */
  readonly returned: readonly string[];
  /** Guests who are to have a seat in the next game even if they are away. */
  readonly dealtIn: readonly string[];
  readonly requests: readonly SeatRequest[];
}

export const NOBODY: StoredList = {
  players: [],
  waiting: [],
  guests: [],
  free: [],
  standIns: [],
  games: [],
};

/** The list of a table that has just opened, which nobody has connected to yet. */
export const withNobodyConnected = (stored: StoredList): GuestList => ({
  ...stored,
  present: [],
  returned: [],
  dealtIn: [],
  requests: [],
});

/** `host` is a person at the host's keyboard. */
export type Role =
  'host' | 'computer' | 'guest' | 'away' | 'standIn' | 'free' | 'waiting' | 'watching';

/** The roles of a person's seat that its person isn't playing. */
export const MISSING: readonly Role[] = ['away', 'free', 'standIn'];

export const has = (names: readonly string[], name: string): boolean =>
  indexOfSpelling(names, name) >= 0;

export const except = (names: readonly string[], name: string): string[] =>
  names.filter((other) => !isSameSpelling(other, name));

/** The names with one of them in or out. */
export const including = (names: readonly string[], name: string, isIn: boolean): string[] => [
  ...except(names, name),
  ...(isIn ? [name] : []),
];

export const guestNamed = ({ guests }: GuestList, name: string): Guest | undefined =>
  guests.find((guest) => isSameSpelling(guest.name, name));

export const namesOn = ({ guests }: GuestList, device: number | undefined): string[] =>
  guests.filter((guest) => guest.device === device).map(({ name }) => name);

/** Whether a seat is played on a guest's `device` or, with none, on the host's keyboard. */
export const isPlayedOn = (list: GuestList, name: string, device: number | undefined): boolean =>
  isPerson(name) && !has(list.free, name) && guestNamed(list, name)?.device === device;

/** Whether someone who has a seat, or waits for one, is there to play it. */
export function isHere(list: GuestList, name: string): boolean {
  const guest = guestNamed(list, name);
  return guest ? list.present.includes(guest.device) : !has(list.free, name);
}

export function roleOf(list: GuestList, name: string): Role {
  const { players, waiting, free, standIns, returned } = list;
  if (!has(players, name)) return has(waiting, name) ? 'waiting' : 'watching';
  if (!isPerson(name)) return 'computer';
  if (has(standIns, name) && !has(returned, name)) return 'standIn';
  if (has(free, name)) return 'free';
  if (!guestNamed(list, name)) return 'host';
  return isHere(list, name) ? 'guest' : 'away';
}

/** The players, and then whoever else is there: first those who are next to play. */
export function everyone(list: GuestList): string[] {
  const { players, waiting, guests } = list;
  const watchers = guests.map(({ name }) => name).filter((name) => !has(waiting, name));
  return [
    ...players,
    ...[...waiting, ...watchers].filter((name) => !has(players, name) && isHere(list, name)),
  ];
}

export const namesWith = (list: GuestList, ...roles: Role[]): string[] =>
  everyone(list).filter((name) => roles.includes(roleOf(list, name)));

/** The seats that nobody is there to play, which a newcomer may ask for. */
export const emptySeats = (list: GuestList): string[] =>
  list.players.filter((name) => !isHere(list, name));

/** The host leads too, and has no device. */
export const leads = (list: GuestList, device: number | undefined): boolean =>
  device === undefined || has(namesOn(list, device), list.leader ?? '');
