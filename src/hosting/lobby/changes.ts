// What each screen may change from the lobby. A terminal's keys and a page's buttons both ask here.

import { type Level, levelOf } from '../../core/players.ts';
import { numbered } from '../../core/seats.ts';
import { LIMITS } from '../net/protocol.ts';
import { asking, entering, playingHere, withoutGuest } from '../table/arrivals.ts';
import {
  everyone,
  except,
  type Guest,
  type GuestList,
  guestNamed,
  has,
  including,
  isPlayedOn,
  roleOf,
} from '../table/guest-list.ts';
import { isBetweenGames } from '../table/hosted-table.ts';
import { keptNames, type NameRefusal, nameRefusal } from '../table/names.ts';
import { playingNext, withPlayers, withStandIn } from '../table/seating.ts';
import { isHost, isInGame, isLeader, ownNames, type Place } from './place.ts';

/** What a leader can do to someone. A `Level` sets a computer to that level. */
export type LeaderChange =
  | Level
  | 'dealIn'
  | 'leaveOut'
  | 'seat'
  | 'unseat'
  | 'standIn'
  | 'endStandIn'
  | 'playHere'
  | 'free'
  | 'giveLead'
  | 'takeLead';

/** What a guest can do for someone who plays on their own screen. */
export type OwnChange = 'playNext' | 'onlyWatch' | 'comeBack';

/** Each change that can be made now, with the list that it makes. */
export type Changes<Name extends string> = { readonly [Each in Name]?: GuestList };

function nextGameChanges(place: Place, name: string): Changes<LeaderChange> {
  const list = place.hostedTable.list();
  const role = roleOf(list, name);
  const atLevel = (level: Level): GuestList => {
    const wanted = list.players.map((each) => (each === name ? `cpu:${level}` : each));
    return level === levelOf(name) ? list : withPlayers(list, numbered(list.players, wanted));
  };
  if (role === 'computer')
    return Object.fromEntries(
      place.hostedTable.choice().game.levels.map((level) => [level, atLevel(level)]),
    );
  const isDealtIn = has(list.dealtIn, name);
  const dealtIn = including(list.dealtIn, name, !isDealtIn);
  const plays = role === 'watching';
  return {
    ...(role === 'away' && { [isDealtIn ? 'leaveOut' : 'dealIn']: { ...list, dealtIn } }),
    ...(isHost(place) &&
      guestNamed(list, name) && { [plays ? 'seat' : 'unseat']: playingNext(list, name, plays) }),
  };
}

function seatChanges(place: Place, name: string): Changes<LeaderChange> {
  const { hostedTable } = place;
  const list = hostedTable.list();
  const role = roleOf(list, name);
  if (role === 'computer') return {};
  if (role === 'standIn') return { endStandIn: withStandIn(list, name, false) };
  // A pad has no computers, and an attempt at the challenge is its player's alone.
  const canStandIn = !hostedTable.choice().game.pad && !hostedTable.live()?.view().challenge;
  const standIn = canStandIn ? { standIn: withStandIn(list, name, true) } : {};
  if (!isHost(place) || role === 'guest') return standIn;
  if (role === 'free') return { playHere: playingHere(list, name), ...standIn };
  return { ...standIn, free: withoutGuest(list, name) };
}

export function leaderChanges(place: Place, name: string): Changes<LeaderChange> {
  if (!isLeader(place)) return {};
  const list = place.hostedTable.list();
  const lead =
    list.leader === name
      ? { takeLead: { ...list, leader: undefined } }
      : { giveLead: { ...list, leader: name } };
  return {
    ...(isInGame(place, name) ? seatChanges : nextGameChanges)(place, name),
    ...(isHost(place) && guestNamed(list, name) && lead),
  };
}

export function ownChanges(place: Place, name: string): Changes<OwnChange> {
  const list = place.hostedTable.list();
  const role = roleOf(list, name);
  if (!isPlayedOn(list, name, place.device)) return {};
  if (role === 'standIn') return { comeBack: withStandIn(list, name, false) };
  if (isInGame(place, name)) return {};
  return role === 'watching'
    ? { playNext: playingNext(list, name, true) }
    : { onlyWatch: playingNext(list, name, false) };
}

/** Whether someone is one of several on this screen. */
export function isSharing(place: Place, name: string): boolean {
  const own = ownNames(place);
  return own.length > 1 && own.includes(name);
}

/** The host may remove anyone, a leader computers, and a guest those who share their screen. */
export const mayRemove = (place: Place, name: string): boolean =>
  isHost(place) || isSharing(place, name) || (isLeader(place) && levelOf(name) !== undefined);

/** Whether removing someone must wait for the game's end. A guest's seat can just be left free. */
export const mustFinishGame = (place: Place, name: string): boolean =>
  isInGame(place, name) && !guestNamed(place.hostedTable.list(), name);

export function mayAddComputer(place: Place): boolean {
  const { hostedTable } = place;
  const { levels, seats } = hostedTable.choice().game;
  return (
    isLeader(place) &&
    isBetweenGames(hostedTable.stage()) &&
    levels.length > 0 &&
    hostedTable.list().players.length < seats.most
  );
}

export function addComputer({ hostedTable }: Place): void {
  const list = hostedTable.list();
  hostedTable.setList(withPlayers(list, numbered(list.players, [...list.players, 'cpu:normal'])));
}

/** The one on this screen who could ask for a free seat, if anyone could. */
export function askingWatcher(place: Place): Guest | undefined {
  const { hostedTable } = place;
  const list = hostedTable.list();
  const name = ownNames(place).find((each) => !has(list.players, each));
  return name && !hostedTable.live()?.view().challenge ? guestNamed(list, name) : undefined;
}

export function askForSeat(
  { hostedTable }: Place,
  watcher: Guest,
  seat: string,
): 'asked' | undefined {
  const next = asking(hostedTable.list(), { ...watcher, name: seat, watcher: watcher.name });
  return next === 'asked' ? next : void hostedTable.setList(next);
}

/** Changes the name of someone on this screen, or else says why not. */
export function rename(place: Place, from: string, to: string): NameRefusal | undefined {
  const { hostedTable } = place;
  const list = hostedTable.list();
  const view = hostedTable.live()?.view();
  const used = [
    ...everyone(list),
    ...keptNames(list),
    ...list.games.flatMap(({ players }) => players),
  ];
  const refusal =
    view?.challenge && has(view.players, from) ? 'fixed' : nameRefusal(except(used, from), to);
  if (!refusal && ownNames(place).includes(from)) hostedTable.rename(from, to);
  return refusal;
}

export const mayShare = (place: Place): boolean => ownNames(place).length < LIMITS.sharing;

/** Seats one more person at this screen, or else says why not. */
export function share(place: Place, name: string): NameRefusal | undefined {
  const { hostedTable } = place;
  const first = guestNamed(hostedTable.list(), ownNames(place)[0] ?? '');
  if (!first || !mayShare(place)) return 'full';
  const next = entering(hostedTable.list(), { name, key: first.key, device: first.device });
  return typeof next === 'string' ? next : void hostedTable.setList(next);
}
