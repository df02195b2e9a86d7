// What the lobby offers under its list of people. Each is a row there, and has a key of its own.

import { numbered } from '../../core/seats.ts';
import type { Binding } from '../../store/binding.ts';
import { openScreen } from '../../store/screens.ts';
import { whyNoMoreSeats } from '../../store/setup/seat-list.ts';
import { notify } from '../../store/state.ts';
import { LIMITS } from '../net/protocol.ts';
import { asking } from '../table/arrivals.ts';
import { guestNamed, has, roleOf } from '../table/guest-list.ts';
import { isBetweenGames } from '../table/hosted-table.ts';
import { playingNext, withPlayers } from '../table/seating.ts';
import { hostingWords } from '../words/words.ts';
import { editPlayers } from './edit-players.ts';
import { openGameList } from './game-list.ts';
import { GUEST_SETTINGS } from './guest-settings.ts';
import { invitationKey } from './invitation.ts';
import { chosenName, type LobbyContext } from './lobby-state.ts';
import { askForNewName, askWhoShares } from './name-form.ts';
import { isHost, isInGame, isLeader, ownNames } from './place.ts';

const action = (
  key: string,
  words: readonly string[],
  run: () => void,
  refusal?: string | false,
): Binding => ({
  keys: [key],
  label: [key.length === 1 ? key.toUpperCase() : key, words],
  minor: true,
  refusal,
  run,
});

const noRoom = ({ text, local: { table } }: LobbyContext): string | false =>
  whyNoMoreSeats(
    text,
    table.choice().game,
    table.list().players.length,
    !isBetweenGames(table.stage()),
  );

function hostActions(context: LobbyContext): Binding[] {
  const {
    store,
    text,
    local: { table, addresses },
  } = context;
  const { keys, host } = hostingWords(text);
  const tooSoon = table.stage() === 'saved' && host.startFirst;
  return [
    action(
      'Tab',
      keys.addPlayer,
      () => editPlayers(store, table, true),
      noRoom(context) || tooSoon,
    ),
    action('w', keys.otherAddress, addresses.step, addresses.count() < 2 && host.oneAddress),
  ];
}

function leaderActions(context: LobbyContext): Binding[] {
  const { store, text, local } = context;
  const { table } = local;
  const { keys, host } = hostingWords(text);
  const list = table.list();
  const add = (): void =>
    table.setList(withPlayers(list, numbered(list.players, [...list.players, 'cpu:normal'])));
  const hasNone = table.choice().game.levels.length === 0 && host.noComputers;
  return [
    action('+', keys.addComputer, add, hasNone || noRoom(context)),
    invitationKey(store, local),
  ];
}

/** A watcher asks for the free seat that the cursor is on, or else for the first. */
function askKeys({ store, text, local }: LobbyContext): Binding[] {
  const { table } = local;
  const list = table.list();
  const chosen = chosenName(local) ?? '';
  const seat = has(list.free, chosen) ? chosen : list.free.at(0);
  const watcher = guestNamed(list, ownNames(local).find((name) => !has(list.players, name)) ?? '');
  if (!seat || !watcher || table.live()?.view().challenge) return [];
  const { keys, nameForm } = hostingWords(text);
  const ask = (): void => {
    const next = asking(list, { ...watcher, name: seat, watcher: watcher.name });
    if (next === 'asked') notify(store, nameForm.refusals.asked(seat));
    else table.setList(next);
  };
  return [{ ...action('f', keys.askForSeat, ask), minor: false }];
}

/** On a screen that is shared, these are for whichever of its people the cursor is on. */
function guestActions(context: LobbyContext): Binding[] {
  const { store, text, local } = context;
  const { table } = local;
  const { keys, guest } = hostingWords(text);
  const list = table.list();
  const own = ownNames(local);
  const name = own.find((each) => each === chosenName(local)) ?? own[0] ?? '';
  const isPlaying = isInGame(local, name);
  const plays = roleOf(list, name) === 'watching';
  const choose = (): void => table.setList(playingNext(list, name, plays));
  return [
    ...askKeys(context),
    action('o', keys.settings, () => openScreen(store, GUEST_SETTINGS, { ...local, cursor: 0 })),
    action('e', keys.rename, () => askForNewName(store, local, name)),
    action('s', plays ? keys.playNext : keys.onlyWatch, choose, isPlaying && guest.seatStays),
    action(
      'Tab',
      keys.share,
      () => askWhoShares(store, local),
      own.length >= LIMITS.sharing && guest.screenFull,
    ),
  ];
}

/** The lobby lists those that have no refusal. */
export function lobbyActions(context: LobbyContext): Binding[] {
  const { store, text, local } = context;
  const games = {
    ...action('g', hostingWords(text).keys.games, () => openGameList(store, local)),
    minor: false,
  };
  if (isHost(local)) return [games, ...hostActions(context)];
  return [...(isLeader(local) ? [games, ...leaderActions(context)] : []), ...guestActions(context)];
}
