// The lobby's keys for the person under the cursor.

import { cycle } from '../../core/lists.ts';
import { levelOf } from '../../core/players.ts';
import { numbered } from '../../core/seats.ts';
import type { Binding } from '../../store/binding.ts';
import { playingHere, withoutGuest } from '../table/arrivals.ts';
import {
  type GuestList,
  guestNamed,
  has,
  including,
  MISSING,
  roleOf,
} from '../table/guest-list.ts';
import { playingNext, withPlayers, withStandIn } from '../table/seating.ts';
import { hostingWords } from '../words/words.ts';
import type { LobbyContext } from './lobby-state.ts';
import { isHost, isInGame, isLeader, ownNames } from './place.ts';

/** A key that changes someone's place, with the list that it makes. */
type ListChange = [key: string, words: string[], next: GuestList];

function nextGameChanges({ text, local }: LobbyContext, name: string): ListChange[] {
  const { keys } = hostingWords(text);
  const list = local.table.list();
  const role = roleOf(list, name);
  const level = levelOf(name);
  if (level) {
    const next = `cpu:${cycle(local.table.choice().game.levels, level, 1)}`;
    const wanted = list.players.map((each) => (each === name ? next : each));
    return [['c', keys.level, withPlayers(list, numbered(list.players, wanted))]];
  }
  const isDealtIn = has(list.dealtIn, name);
  const dealing: ListChange = [
    'd',
    isDealtIn ? keys.leaveOut : keys.dealIn,
    { ...list, dealtIn: including(list.dealtIn, name, !isDealtIn) },
  ];
  const plays = role === 'watching';
  const seating: ListChange = [
    's',
    plays ? keys.seat : keys.unseat,
    playingNext(list, name, plays),
  ];
  return [
    ...(role === 'away' ? [dealing] : []),
    ...(isHost(local) && guestNamed(list, name) ? [seating] : []),
  ];
}

function seatChanges({ text, local }: LobbyContext, name: string): ListChange[] {
  const { keys } = hostingWords(text);
  const { table } = local;
  const list = table.list();
  const role = roleOf(list, name);
  if (role === 'computer') return [];
  if (role === 'standIn') return [['c', keys.endStandIn, withStandIn(list, name, false)]];
  // A pad has no computers, and an attempt at the challenge is its player's alone.
  const canStandIn = !table.choice().game.pad && !table.live()?.view().challenge;
  const standIn: ListChange[] = canStandIn
    ? [['c', keys.standIn, withStandIn(list, name, true)]]
    : [];
  if (!isHost(local) || role === 'guest') return standIn;
  if (role === 'free') return [['k', keys.playHere, playingHere(list, name)], ...standIn];
  return [...standIn, ['f', keys.free, withoutGuest(list, name)]];
}

function changesFor(context: LobbyContext, name: string): ListChange[] {
  const { text, local } = context;
  const { keys } = hostingWords(text);
  const list = local.table.list();
  const isPlaying = isInGame(local, name);
  const leads = list.leader === name;
  const leading: ListChange = [
    'l',
    leads ? keys.takeLead : keys.giveLead,
    { ...list, leader: leads ? undefined : name },
  ];
  return [
    ...(isLeader(local) ? (isPlaying ? seatChanges : nextGameChanges)(context, name) : []),
    ...(isHost(local) && guestNamed(list, name) ? [leading] : []),
  ];
}

/** The host removes anyone, a leader only computers, and a guest someone who shares their screen. */
function removeKeys({ text, local, set }: LobbyContext, name: string): Binding[] {
  const { table } = local;
  const list = table.list();
  const own = ownNames(local);
  const isGuest = guestNamed(list, name) !== undefined;
  const isPlaying = isInGame(local, name);
  const isSharing = own.length > 1 && own.includes(name);
  if (!isHost(local) && !isSharing && !(isLeader(local) && levelOf(name))) return [];
  return [
    {
      keys: ['Delete', 'Backspace'],
      label: [
        text.common.keyNames.delete,
        (isGuest && !isSharing ? hostingWords(text) : text.common).keys.remove,
      ],
      minor: true,
      refusal: !isGuest && isPlaying && text.common.refusals.betweenGames,
      final: true,
      run: () => (isGuest ? set({ question: { remove: name } }) : table.unlist(name)),
    },
  ];
}

export function personKeys(context: LobbyContext, name: string): Binding[] {
  const {
    local: { table, chosen },
    set,
  } = context;
  // A Space that was meant for the dice must not hand the first seat to a computer.
  const hasSpace = chosen !== undefined || MISSING.includes(roleOf(table.list(), name));
  const changes = changesFor(context, name).map(
    ([key, words, next], index): Binding => ({
      keys: index === 0 && hasSpace ? [key, ' '] : [key],
      label: [key.toUpperCase(), words],
      // Going through a computer's levels takes several quick presses.
      final: !levelOf(name),
      run() {
        set({
          chosen: { name: levelOf(name) ? next.players[table.list().players.indexOf(name)] : name },
        });
        table.setList(next);
      },
    }),
  );
  return [...changes, ...removeKeys(context, name)];
}
