// What the lobby offers under its list of people. Each is a row there, and has a key of its own.

import type { Binding } from '../../store/binding.ts';
import { openScreen } from '../../store/screens.ts';
import { whyNoMoreSeats } from '../../store/setup/seat-list.ts';
import { notify } from '../../store/state.ts';
import {
  addComputer,
  askForSeat,
  askingWatcher,
  mayAddComputer,
  mayShare,
  ownChanges,
} from '../lobby/changes.ts';
import { isHost, isLeader, ownNames } from '../lobby/place.ts';
import { has } from '../table/guest-list.ts';
import { isBetweenGames } from '../table/hosted-table.ts';
import { hostingWords } from '../words/words.ts';
import { editPlayers } from './edit-players.ts';
import { openGameList } from './game-list.ts';
import { GUEST_SETTINGS } from './guest-settings.ts';
import { invitationKey } from './invitation.ts';
import { chosenName, type LobbyContext } from './lobby-state.ts';
import { askForNewName, askWhoShares } from './name-form.ts';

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

const noRoom = ({ text, local: { hostedTable } }: LobbyContext): string | false =>
  whyNoMoreSeats(
    text,
    hostedTable.choice().game,
    hostedTable.list().players.length,
    !isBetweenGames(hostedTable.stage()),
  );

function hostActions(context: LobbyContext): Binding[] {
  const {
    store,
    text,
    local: { hostedTable, addresses },
  } = context;
  const { keys, host } = hostingWords(text);
  const tooSoon = hostedTable.stage() === 'saved' && host.startFirst;
  return [
    action(
      'Tab',
      keys.addPlayer,
      () => editPlayers(store, hostedTable, true),
      noRoom(context) || tooSoon,
    ),
    action('w', keys.otherAddress, addresses.step, addresses.count() < 2 && host.oneAddress),
  ];
}

function leaderActions(context: LobbyContext): Binding[] {
  const { store, text, local } = context;
  const { keys, host } = hostingWords(text);
  const refusal = !mayAddComputer(local) && (noRoom(context) || host.noComputers);
  return [
    action('+', keys.addComputer, () => addComputer(local), refusal),
    invitationKey(store, local),
  ];
}

/** A watcher asks for the free seat that the cursor is on, or else for the first. */
function askKeys({ store, text, local }: LobbyContext): Binding[] {
  const { free } = local.hostedTable.list();
  const chosen = chosenName(local) ?? '';
  const seat = has(free, chosen) ? chosen : free.at(0);
  const watcher = askingWatcher(local);
  if (!seat || !watcher) return [];
  const { keys, nameForm } = hostingWords(text);
  const ask = (): void => {
    if (askForSeat(local, watcher, seat)) notify(store, nameForm.refusals.asked(seat));
  };
  return [{ ...action('f', keys.askForSeat, ask), minor: false }];
}

/** On a screen that is shared, these are for whichever of its people the cursor is on. */
function guestActions(context: LobbyContext): Binding[] {
  const { store, text, local } = context;
  const { hostedTable } = local;
  const { keys, guest } = hostingWords(text);
  const own = ownNames(local);
  const name = own.find((each) => each === chosenName(local)) ?? own[0] ?? '';
  const { playNext, onlyWatch } = ownChanges(local, name);
  const next = playNext ?? onlyWatch;
  const choose = (): void => next && hostedTable.setList(next);
  return [
    ...askKeys(context),
    action('o', keys.settings, () => openScreen(store, GUEST_SETTINGS, { ...local, cursor: 0 })),
    action('e', keys.rename, () => askForNewName(store, local, name)),
    action('s', playNext ? keys.playNext : keys.onlyWatch, choose, !next && guest.seatStays),
    action(
      'Tab',
      keys.share,
      () => askWhoShares(store, local),
      !mayShare(local) && guest.screenFull,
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
