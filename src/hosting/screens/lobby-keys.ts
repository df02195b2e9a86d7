// The lobby's keys: for the chosen person, for the rows under the people, and for the game. Last
// come those that a hosted table adds to every other screen.

import { cycle } from '../../core/lists.ts';
import { type Level, levelOf } from '../../core/players.ts';
import { ANY_KEY, type Binding, chooseKey, clicks } from '../../store/binding.ts';
import { openScreen } from '../../store/screens.ts';
import { whyNoMoreSeats } from '../../store/setup/seat-list.ts';
import { notify } from '../../store/state.ts';
import {
  addComputer,
  askForSeat,
  askingWatcher,
  isSharing,
  type LeaderChange,
  leaderChanges,
  mayAddComputer,
  mayRemove,
  mayShare,
  mustFinishGame,
  ownChanges,
} from '../lobby/changes.ts';
import { gameAt, isHost, isLeader, ownNames, requestFor } from '../lobby/place.ts';
import { withdrawing } from '../table/arrivals.ts';
import { everyone, type GuestList, guestNamed, has, MISSING, roleOf } from '../table/guest-list.ts';
import { hasTooFew } from '../table/hosted-game.ts';
import { isBetweenGames } from '../table/hosted-table.ts';
import { withStandIn } from '../table/seating.ts';
import { hostingWords } from '../words/words.ts';
import { editPlayers } from './edit-players.ts';
import { openGameList } from './game-list.ts';
import { GUEST_SETTINGS } from './guest-settings.ts';
import { invitationKey } from './invitation.ts';
import { chosenName, type LobbyContext, showTheGame } from './lobby-state.ts';
import { askForNewName, askWhoShares } from './name-form.ts';
import { stoodInFor } from './status.ts';

/** In the order of the footer. */
const KEYS: readonly [change: Exclude<LeaderChange, Level>, key: string][] = [
  ['dealIn', 'd'],
  ['leaveOut', 'd'],
  ['seat', 's'],
  ['unseat', 's'],
  ['playHere', 'k'],
  ['standIn', 'c'],
  ['endStandIn', 'c'],
  ['free', 'f'],
  ['giveLead', 'l'],
  ['takeLead', 'l'],
];

/** A key that changes someone's place, with the list that it makes. */
type ListChange = [key: string, words: string[], next: GuestList];

function changesFor({ text, local }: LobbyContext, name: string): ListChange[] {
  const { keys } = hostingWords(text);
  const changes = leaderChanges(local, name);
  const level = levelOf(name);
  const atNextLevel = level && changes[cycle(local.hostedTable.choice().game.levels, level, 1)];
  if (atNextLevel) return [['c', keys.level, atNextLevel]];
  return KEYS.flatMap(([change, key]): ListChange[] =>
    changes[change] ? [[key, keys[change], changes[change]]] : [],
  );
}

function removeKeys({ text, local, set }: LobbyContext, name: string): Binding[] {
  const { hostedTable } = local;
  const isGuest = guestNamed(hostedTable.list(), name) !== undefined;
  if (!mayRemove(local, name)) return [];
  return [
    {
      keys: ['Delete', 'Backspace'],
      label: [
        text.common.keyNames.delete,
        (isGuest && !isSharing(local, name) ? hostingWords(text) : text.common).keys.remove,
      ],
      minor: true,
      refusal: mustFinishGame(local, name) && text.common.refusals.betweenGames,
      final: true,
      run: () => (isGuest ? set({ question: { remove: name } }) : hostedTable.unlist(name)),
    },
  ];
}

function personKeys(context: LobbyContext, name: string): Binding[] {
  const {
    local: { hostedTable, chosen },
    set,
  } = context;
  // A Space that was meant for the dice must not hand the first seat to a computer.
  const hasSpace = chosen !== undefined || MISSING.includes(roleOf(hostedTable.list(), name));
  const changes = changesFor(context, name).map(
    ([key, words, next], index): Binding => ({
      keys: index === 0 && hasSpace ? [key, ' '] : [key],
      label: [key.toUpperCase(), words],
      // Going through a computer's levels takes several quick presses.
      final: !levelOf(name),
      run() {
        set({
          chosen: {
            name: levelOf(name) ? next.players[hostedTable.list().players.indexOf(name)] : name,
          },
        });
        hostedTable.setList(next);
      },
    }),
  );
  return [...changes, ...removeKeys(context, name)];
}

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

/** The actions under the list of people. Only those with no refusal get a row. */
function lobbyActions(context: LobbyContext): Binding[] {
  const { store, text, local } = context;
  const games = {
    ...action('g', hostingWords(text).keys.games, () => openGameList(store, local)),
    minor: false,
  };
  if (isHost(local)) return [games, ...hostActions(context)];
  return [...(isLeader(local) ? [games, ...leaderActions(context)] : []), ...guestActions(context)];
}

/** The rows of the list: the people, and then the actions that can work now. */
export function lobbyRows(context: LobbyContext): {
  names: string[];
  actions: Binding[];
  cursor: number;
} {
  const { local } = context;
  const { chosen } = local;
  const names = everyone(local.hostedTable.list());
  const actions = lobbyActions(context).filter(({ refusal }) => !refusal);
  const action = actions.findIndex(
    ({ keys }) => chosen && 'key' in chosen && keys[0] === chosen.key,
  );
  return {
    names,
    actions,
    cursor: action >= 0 ? names.length + action : names.indexOf(chosenName(local) ?? ''),
  };
}

function questionKeys({ store, text, local, set }: LobbyContext): Binding[] {
  const { keys, host } = hostingWords(text);
  const { hostedTable, question } = local;
  function confirm(): void {
    if (typeof question !== 'object') return local.close?.();
    set({ question: undefined });
    // They may have changed their name meanwhile.
    if (!guestNamed(hostedTable.list(), question.remove))
      return notify(store, host.nobodyCalled(question.remove));
    if (!isHost(local)) return hostedTable.unlist(question.remove);
    hostedTable.remove(question.remove);
    notify(store, host.removed(question.remove));
  }
  return [
    {
      keys: ['Enter'],
      label: ['Enter', question === 'close' ? keys.close : keys.remove],
      run: confirm,
    },
    {
      keys: ['Escape', ANY_KEY],
      label: ['Esc', keys.cancel],
      run: () => set({ question: undefined }),
    },
  ];
}

function gameKeys({ store, text, local }: LobbyContext): Binding[] {
  const { hostedTable } = local;
  const { keys, host, guest } = hostingWords(text);
  const stage = hostedTable.stage();
  const hasGame = stage === 'playing' || stage === 'finished';
  const show = (): void => showTheGame(store, local);
  const enter = { keys: ['Enter'], final: true } as const;
  const back: Binding[] = isHost(local)
    ? []
    : [{ keys: ['Escape', 'n'], refusal: !hasGame && guest.noGameYet, run: show }];
  if (!isLeader(local) && !hasGame)
    return [{ keys: ['Enter'], refusal: guest.noGameYet, run: show }, ...back];
  // After a challenge Enter goes to the result, which decides whether it can be played again.
  if (
    stage === 'playing' ||
    !isLeader(local) ||
    (stage === 'finished' && hostedTable.live()?.view().challenge)
  )
    return [
      { ...enter, label: ['Enter', stage === 'playing' ? keys.toGame : keys.result], run: show },
      ...back,
    ];
  const start: Binding = {
    ...enter,
    label: ['Enter', stage === 'saved' ? keys.goOn : text.common.keys.start],
    refusal:
      stage !== 'saved' &&
      hasTooFew(hostedTable) &&
      host.tooFew(hostedTable.choice().game.seats.fewest),
    run: () => hostedTable.start(),
  };
  const result: Binding = { keys: ['Left'], label: ['←', keys.result], minor: true, run: show };
  return [start, ...(hasGame ? [result] : []), ...back];
}

function hostKeys({ store, text, local, set }: LobbyContext): Binding[] {
  const { keys } = text.common;
  const { hostedTable } = local;
  const { players, guests } = hostedTable.list();
  const isInUse = guests.length > 0 || hostedTable.stage() === 'playing';
  return [
    {
      keys: ['n'],
      label: ['N', isBetweenGames(hostedTable.stage()) ? keys.nextPlayers : keys.seats],
      minor: true,
      refusal: hostedTable.stage() === 'saved' && hostingWords(text).host.startFirst,
      // N also opens the lobby from the game, so a double press mustn't go on to this.
      final: true,
      run: () => editPlayers(store, hostedTable, players.length === 0),
    },
    { ...invitationKey(store, local), label: undefined },
    {
      keys: ['Escape'],
      label: ['Esc', hostingWords(text).keys.close],
      // Esc also opens the lobby from the game, so a double press mustn't go on to this.
      final: true,
      run: () => (isInUse ? set({ question: 'close' }) : local.close?.()),
    },
  ];
}

function rowKeys(context: LobbyContext): Binding[] {
  const { text, set } = context;
  const { names, actions, cursor } = lobbyRows(context);
  const rows = [...names.map((name) => ({ name })), ...actions.map(({ keys: [key] }) => ({ key }))];
  const moveTo = (row: number): void => set({ chosen: rows[row] });
  const pick: Binding['run'] = (row, press) => {
    if (row < names.length) return moveTo(row);
    set({ chosen: undefined });
    actions[row - names.length].run(0, press);
  };
  const open: Binding = {
    keys: ['Enter', ' '],
    label: ['Enter', actions[cursor - names.length]?.label?.[1] ?? []],
    run: (_, press) => pick(cursor, press),
  };
  return [
    ...(cursor >= names.length ? [open] : gameKeys(context)),
    ...(names[cursor] ? personKeys(context, names[cursor]) : []),
    ...lobbyActions(context),
    { ...chooseKey(text, cursor, rows.length, moveTo), minor: true },
    { keys: clicks('row', rows.length), run: pick },
  ];
}

export function lobbyKeys(context: LobbyContext): Binding[] {
  if (context.local.question) return questionKeys(context);
  return [
    ...requestKeys(context, true),
    ...rowKeys(context),
    ...(isHost(context.local) ? hostKeys(context) : []),
  ];
}

/** Enter never agrees, since it may be meant for the game. In the lobby, → and R answer too. */
function requestKeys({ store, text, local }: LobbyContext, isInLobby: boolean): Binding[] {
  const { keys, host } = hostingWords(text);
  const { hostedTable } = local;
  const request = requestFor(local);
  if (!request) return [];
  const agree = (): void => {
    hostedTable.agree(request);
    // A notice would hide the next request.
    if (!requestFor(local)) notify(store, host.agreed(request.name));
  };
  const decline = (): void => hostedTable.setList(withdrawing(hostedTable.list(), request.device));
  return [
    { final: true, keys: isInLobby ? ['a', 'Right'] : ['a'], label: ['A', keys.agree], run: agree },
    { final: true, keys: isInLobby ? ['x', 'r'] : ['x'], label: ['X', keys.decline], run: decline },
  ];
}

/** Just after a request appears, A is left to the screen's own binding, such as playing a hint. */
function isTooSoonToAnswer({ local }: LobbyContext, own: readonly Binding[]): boolean {
  const usesA = own.some(({ keys, refusal }) => keys.includes('a') && !refusal);
  return Boolean(local.isRequestNew) && usesA && local.hostedTable.stage() === 'playing';
}

/** Takes a seat back from its stand-in. Enter does it too, if nobody else plays on this screen. */
function backKeys({ store, text, local }: LobbyContext): Binding[] {
  const { hostedTable } = local;
  const names = stoodInFor(local);
  if (names.length === 0 || store.getState().under.length > 0) return [];
  const isAlone = gameAt(local)?.view().seats.length === 1;
  return [
    {
      keys: isAlone ? ['b', 'Enter'] : ['b'],
      label: ['B', hostingWords(text).keys.comeBack],
      run: () => hostedTable.setList(withStandIn(hostedTable.list(), names[0], false)),
    },
  ];
}

export function keysEverywhere(context: LobbyContext, own: readonly Binding[]): Binding[] {
  const { store, text, local } = context;
  const toGame: Binding = {
    keys: ['n'],
    label: ['N', hostingWords(text).keys.newGame],
    run: () => showTheGame(store, local),
  };
  return [
    ...(isTooSoonToAnswer(context, own) ? [] : requestKeys(context, false)),
    ...backKeys(context),
    ...(local.isBehind ? [toGame] : []),
    ...(isLeader(local) ? [invitationKey(store, local)] : []),
  ];
}
