// How the guest list changes as guests come, go, ask for a seat and change their names.

import { isSameSpelling } from '../../core/players.ts';
import {
  everyone,
  except,
  type Guest,
  type GuestList,
  guestNamed,
  has,
  including,
  namesOn,
  namesWith,
  type SeatRequest,
} from './guest-list.ts';
import { keptNames, lookalike, type NameRefusal, nameRefusal } from './names.ts';

/** How many guests who have gone, and have no seat, are remembered. */
const MOST_REMEMBERED = 20;

/** The list without a guest, so their key no longer lets them in. Any seat of theirs is freed. */
export function withoutGuest(list: GuestList, name: string): GuestList {
  const { players, waiting, guests, free, returned, standIns, leader = '' } = list;
  const gone = guestNamed(list, name);
  return {
    ...list,
    guests: guests
      .filter((guest) => guest !== gone)
      .map((guest) => (guest.device === gone?.device ? { ...guest, isCurtained: true } : guest)),
    waiting: except(waiting, name),
    free: including(free, name, has(players, name)),
    standIns: has(returned, name) ? except(standIns, name) : standIns,
    returned: except(returned, name),
    leader: isSameSpelling(leader, name) ? undefined : list.leader,
  };
}

export const withCurtainLifted = (list: GuestList, name: string): GuestList => ({
  ...list,
  guests: list.guests.map((guest) =>
    isSameSpelling(guest.name, name) ? { ...guest, isCurtained: false } : guest,
  ),
});

/** Gives a free seat to the host's keyboard. */
export const playingHere = (list: GuestList, name: string): GuestList => ({
  ...list,
  free: except(list.free, name),
});

/** A newcomer is next to play, after those who wait already. */
function joining(before: GuestList, guest: Guest): GuestList {
  const here = everyone(before);
  const gone = before.guests.map(({ name }) => name).filter((name) => !has(here, name));
  const list = gone.slice(0, -MOST_REMEMBERED).reduce(withoutGuest, before);
  return { ...list, guests: [...list.guests, guest], waiting: [...list.waiting, guest.name] };
}

export const connecting = (list: GuestList, device: number): GuestList => ({
  ...list,
  present: [...list.present.filter((other) => other !== device), device],
  returned: namesOn(list, device)
    .filter((name) => has(list.standIns, name) && !list.present.includes(device))
    .concat(list.returned),
});

export const requestOf = (
  { requests }: GuestList,
  device: number | undefined,
): SeatRequest | undefined => requests.find((request) => request.device === device);

export const withdrawing = (list: GuestList, device: number): GuestList => ({
  ...list,
  requests: list.requests.filter((request) => request.device !== device),
});

/** Guests who go keep their seats, but not a request for one. */
export const disconnecting = (list: GuestList, device: number): GuestList => ({
  ...withdrawing(list, device),
  present: list.present.filter((other) => other !== device),
  returned: namesOn(list, device).reduce(except, list.returned),
});

/** Each device and each seat has one request at a time, so the host knows whom they answer. */
export function asking(list: GuestList, request: SeatRequest): GuestList | 'asked' {
  const rival = list.requests.find(({ name }) => name === request.name);
  if (rival && rival.key !== request.key) return 'asked';
  const others = withdrawing(list, request.device).requests.filter((other) => other !== rival);
  return { ...list, requests: [...others, request] };
}

/** Someone gives a name. If it is kept for a person who isn't there, they ask for that place. */
export function entering(list: GuestList, guest: Guest): GuestList | NameRefusal {
  const kept = lookalike(keptNames(list), guest.name);
  if (kept) return asking(list, { ...guest, name: kept });
  return nameRefusal(everyone(list), guest.name) ?? joining(list, guest);
}

/** The list without the requests that can't be met any more, as when a seat's person is back. */
export function withOpenRequests(list: GuestList): GuestList {
  const isOpen = ({ name, watcher }: SeatRequest): boolean =>
    watcher
      ? has(list.free, name) && has(namesWith(list, 'waiting', 'watching'), watcher)
      : has(keptNames(list), name);
  return list.requests.every(isOpen) ? list : { ...list, requests: list.requests.filter(isOpen) };
}

/** Moves a person's name, and all that goes with it, to the device that has asked for it. */
export function handingOver(before: GuestList, { name, key, device }: SeatRequest): GuestList {
  const known = guestNamed(before, name);
  const guest = { name, key, device };
  const list = withdrawing(playingHere(before, name), device);
  const returned = including(list.returned, name, has(list.standIns, name));
  return known || has(list.players, name)
    ? { ...list, returned, guests: [...list.guests.filter((other) => other !== known), guest] }
    : joining(list, guest);
}

export function renaming(list: GuestList, from: string, to: string): GuestList {
  const named = (name: string): string => (isSameSpelling(name, from) ? to : name);
  return {
    ...list,
    players: list.players.map(named),
    waiting: list.waiting.map(named),
    standIns: list.standIns.map(named),
    returned: list.returned.map(named),
    dealtIn: list.dealtIn.map(named),
    leader: list.leader && named(list.leader),
    guests: list.guests.map((guest) =>
      guest.name === from ? { joinedAs: from, ...guest, name: to } : guest,
    ),
    requests: list.requests.map((each) => ({
      ...each,
      watcher: each.watcher && named(each.watcher),
    })),
    games: list.games.map(({ file, players, winners }) => ({
      file,
      players: players.map(named),
      winners: winners?.map(named),
    })),
  };
}
